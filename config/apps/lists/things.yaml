# What the app knows of things. tools.py reads these classes too.
classes:
  # The recogniser is steered to these, and they need no list to be named. Anything else is free text.
  grocery: [apples, avocados, bacon, bananas, batteries, beans, beef, beer, bin bags, biscuits, bread, broccoli,
            butter, carrots, cat food, cereal, cheese, chicken, chocolate, coffee, cookies, cream, cucumber,
            detergent, dog food, eggs, fish, flour, garlic, grapes, ham, honey, ice cream, jam, juice, ketchup,
            lemons, lettuce, milk, mushrooms, mustard, nuts, oats, olive oil, onions, orange juice, oranges,
            paper towels, pasta, peanut butter, pears, peas, pepper, peppers, pizza, potatoes, rice, salt,
            sausages, shampoo, soap, soup, spinach, strawberries, sugar, tea, toilet paper, toilet roll, tomatoes, toothpaste,
            trash bags, tuna, vinegar, water, wine, yogurt]
  # One thing, though it holds "and" or is made of the names of two.
  compound: [mac and cheese, macaroni and cheese, half and half, salt and vinegar, sweet and sour, cookies and cream,
             fish and chips, cheese and onion, pork and beans, fruit and nut, Ben and Jerry, Head and Shoulders,
             Johnson and Johnson, Arm and Hammer, Lea and Perrins, Marks and Spencer, Brussels sprouts, sports drinks,
             chocolate milk, milk chocolate, cream cheese, garlic bread, garlic butter, garlic salt, rice milk,
             rice flour, coffee beans, butter beans, honey mustard, honey ham, tuna fish, sugar peas]
  # After a singular, these are what the thing is: "chicken soup".
  dish: [soup, juice, sausages, pizza, cookies, biscuits, vinegar, yogurt, ice cream, jam, cereal]
  # A task starts with one of these.
  chore: [ask, book, call, cancel, change, check, clean, collect, do, email, feed, file, finish, fix, go, make, mow,
          pay, phone, pick, plan, post, read, renew, return, ring, send, take, tidy, visit, walk, wash, write]
  # Before a list's name, these are no part of it.
  no_name: [a, an, my, our, the, this, that, new, current, main, usual, regular, weekly, whole, entire, same, last, today's]
  # Their entries are titles, which may hold "and".
  of_titles: [reading, book, film, movie, watch, song]
  # The two lists that are always there.
  list:
    - {value: shopping, synonyms: [grocery, groceries, supermarket, to do shopping, to buy]}
    - {value: to-do, synonyms: [todo, task, tasks, chores, jobs, things to do]}
