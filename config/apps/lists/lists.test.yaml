things are added, found and removed:
  - {user: what's on my shopping list, say: Your shopping list is empty.}
  - {user: "add eggs, oat milk and mac and cheese to my shopping list", say: "Added eggs, oat milk and mac and cheese to your shopping list."}
  - {user: put an egg on the list, say: Your shopping list already has egg.}
  - {user: is milk on my list, say: "Yes, your shopping list has oat milk."}
  - {user: take the eggs off the shopping list, say: "Removed eggs from your shopping list."}
  - {user: remove quinces from my list, say: I can't find quinces on your shopping list.}
  - {restart: 60}
  - {user: read my shopping list, say: "2 things on your shopping list: oat milk and mac and cheese."}

the to-do list keeps a task whole:
  - {user: add wash and dry the car to my to-do list, beliefs: {list: to-do}}
  - {user: what's on the list, say: "1 thing on your to-do list: wash and dry the car."}
  - {user: we're out of coffee, say: "Added coffee to your shopping list."}
  - {user: what do I have to do, mentions: [the car]}
  - {user: mark wash and dry the car as done, mentions: [Removed]}

what is missing is asked for:
  - {user: add something to my shopping list, say: "What shall I add?"}
  - {user: lentils, say: "Added lentils to your shopping list."}
  - {user: add sea salt, mentions: [Added sea salt]}
  - {user: do I have tofu on my list, say: "No, your shopping list has no tofu."}
  - {user: add it, mentions: [Added tofu]}

reasons and conditions are not things:
  - {user: I'm out of foil so put that on the list, beliefs: {item: foil}}
  - {user: "is cumin on my list? If not, please add it", beliefs: {item: cumin}, mentions: [Added]}
  - {user: add rice to the list unless I already did, beliefs: {item: rice}}
  - {user: add what the recipe needs to the list, outcome: asked, question: confirm}
  - {user: "no"}
  - {user: read the list, say: "3 things on your shopping list: foil, cumin, and rice."}
  - {user: add dip for me to the list, outcome: asked}
  - {user: "yes", mentions: [Added dip for me]}

one thing replaces another:
  - {user: add rye bread to the list}
  - {user: remove rye bread and add bagels to my shopping list, mentions: [Removed rye bread, Added bagels]}
  - {user: take bagels off the list and add crumpets, mentions: [Removed bagels, Added crumpets]}

a name that fits several removes none:
  - {user: add oat milk and goat milk to the list}
  - {user: remove milk from the list, say: "Which milk? You have oat milk and goat milk."}

clearing asks first:
  - {user: add tea to the shopping list}
  - {user: clear the shopping list, outcome: asked, question: confirm}
  - {user: "no"}
  - {user: clear the shopping list, say: "Clear your shopping list? It has 1 thing on it."}
  - {user: "yes", mentions: [Cleared]}
  - {user: read the shopping list, say: Your shopping list is empty.}

the shopping list may live elsewhere:
  - {user: read my shopping list, tools: {shopping.items: [Figs]}, mentions: [Figs]}
  - {user: add figs and leeks to the list, tools: {shopping.items: [Figs], shopping.add: null}, mentions: [Added leeks]}
  - {user: add leeks to the list, tools: {shopping.items: []}, outcome: failed, say: "Sorry, I cannot reach the shopping list."}
  - {user: read my shopping list, say: Your shopping list is empty.}

a loose match is asked about before it is removed:
  - {user: add peanut butter to the list}
  - {user: take butter off the list, say: "Take peanut butter off your shopping list?"}
  - {user: "no"}
  - {user: take butter off the list}
  - {user: "yes", say: Removed peanut butter from your shopping list.}

what follows a task need not be one:
  - {user: add call the bank to my to do list}
  - {user: add bread, say: Added bread to your shopping list.}
  - {user: read my to do list}
  - {user: add pay the rent, say: Added pay the rent to your to-do list.}
  - {user: add picture hooks, say: "To the shopping list or the to-do list?"}
  - {user: the shopping list, say: Added picture hooks to your shopping list.}

names stay whole, and things said in one breath are parted:
  - {user: add Ben and Jerry's to the list}
  - {user: put apples pears and oranges on the list}
  - {user: add chicken soup and sunday roast to the list}
  - user: read the list
    say: "6 things on your shopping list: Ben and Jerry's, apples, pears, oranges, chicken soup, and sunday roast."

clearing removes what was counted:
  - {user: add tea to the list}
  - {user: clear the shopping list, mentions: [1 thing]}
  - {user: add jam to the list}
  - {user: "yes"}
  - {user: read the list, say: "1 thing on your shopping list: jam."}

a list may have any name:
  - {user: start a packing list, say: I have started your packing list.}
  - {user: add socks and a torch, say: Added socks and torch to your packing list.}
  - {user: put screws on my garden shed list, say: I have started your garden shed list. Added screws to your garden shed list.}
  - {restart: 60}
  - {user: what lists do I have, say: "You have 4 lists: shopping, to-do, packing, and garden shed."}
  - {user: what's on the shed list, say: "1 thing on your garden shed list: screws."}
  - {user: take the socks off my packing list, say: Removed socks from your packing list.}
  - {user: clear the packing list, question: confirm}
  - {user: "yes"}
  - {user: read my packing list, say: Your packing list is empty.}
  - {user: read my wedding list, outcome: failed, say: You have no wedding list.}

a list is deleted after a yes, and comes back by an undo:
  - {user: make a new list, say: "What shall I call it?"}
  - {user: books, say: I have started your books list.}
  - {user: add Pride and Prejudice to my book list}
  - {user: delete the books list, say: "Delete your books list? It has 1 thing on it."}
  - {user: "yes", say: Deleted your books list.}
  - {user: read my books list, outcome: failed}
  - {user: undo that}
  - {user: read my books list, say: "1 thing on your books list: Pride and Prejudice."}

lists that differ by a number stay apart:
  - {user: add kale to my box 1 list}
  - {user: add leeks to my box two list, mentions: [started]}
  - {user: read my box one list, say: "1 thing on your box 1 list: kale."}
  - {user: delete my box list, outcome: failed, say: "Which list? You have box 1 and box two."}

a bare add needs no list:
  - {user: add two pints of milk, say: Added two pints of milk to your shopping list.}
  - {wait: 400}
  - {user: add dishwasher tablets, say: Added dishwasher tablets to your shopping list.}
  - {wait: 400}
  - {user: add call the bank, say: Added call the bank to your to-do list.}

an entry is found by a word of it, on whichever list it is:
  - {user: add call the insurance company to my to-do list}
  - {wait: 400}
  - {user: delete the insurance thing, say: "Take call the insurance company off your to-do list?"}
  - {user: "yes", mentions: [Removed]}

deleting that is an undo:
  - {user: add milk to the list}
  - {user: delete that, say: "I have undone: add milk to the list."}
