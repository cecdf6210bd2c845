# What the app knows of things.
classes:
  # The recogniser is steered to these, and they need no list to be named. Anything else is free text.
  grocery: &groceries
           [apples, avocados, bacon, bananas, batteries, beans, beef, beer, bin bags, biscuits, bread, broccoli,
            butter, carrots, cat food, cereal, cheese, chicken, chocolate, coffee, cookies, cream, cucumber,
            detergent, dog food, eggs, fish, flour, garlic, grapes, ham, honey, ice cream, jam, juice, ketchup,
            lemons, lettuce, milk, mushrooms, mustard, nuts, oats, olive oil, onions, orange juice, oranges,
            paper towels, pasta, peanut butter, pears, peas, pepper, peppers, pizza, potatoes, rice, salt,
            sausages, shampoo, soap, soup, spinach, strawberries, sugar, tea, toilet paper, toilet roll, tomatoes, toothpaste,
            trash bags, tuna, vinegar, water, wine, yogurt]
  # The two lists that are always there. They are stored under these values in every language.
  list:
    - {value: shopping, synonyms: &shopping [grocery, groceries, supermarket, to do shopping, to buy]}
    - {value: to-do, synonyms: &to_do [todo, task, tasks, chores, jobs, things to do]}

snippets:
  # All that tools.py knows of a language. Case does not count.
  wording:
    written_in: en
    grocery: *groceries
    lists: {shopping: *shopping, to-do: *to_do}
    # One thing, though it holds "and" or is made of the names of two.
    compound: [mac and cheese, macaroni and cheese, half and half, salt and vinegar, sweet and sour, cookies and cream,
               fish and chips, cheese and onion, pork and beans, fruit and nut, Ben and Jerry, Head and Shoulders,
               Johnson and Johnson, Arm and Hammer, Lea and Perrins, Marks and Spencer, Brussels sprouts, sports drinks,
               chocolate milk, milk chocolate, cream cheese, garlic bread, garlic butter, garlic salt, rice milk,
               rice flour, coffee beans, butter beans, honey mustard, honey ham, tuna fish, sugar peas]
    # After a singular, these are what the thing is: "chicken soup".
    dish: [soup, juice, sausages, pizza, cookies, biscuits, vinegar, yogurt, ice cream, jam, cereal]
    # A task starts with one of these.
    task_starts: [ask, book, call, cancel, change, check, clean, collect, do, email, feed, file, finish, fix, go, make, mow,
                  pay, phone, pick, plan, post, read, renew, return, ring, send, take, tidy, visit, walk, wash, write]
    # Or ends with one of these, where the verb comes last.
    task_ends: []
    # Before a list's name, these are no part of it.
    no_name: [a, an, my, our, the, this, that, new, current, main, usual, regular, weekly, whole, entire, same, last, today's]
    # Their entries are titles, which may hold "and".
    of_titles: [reading, book, film, movie, watch, song]
    # Whether a thing begins with what it is, as in "lait d'avoine".
    noun_first: false
    separators: [and, plus, as well as]
    # Dropped from before a thing, unless they begin an amount.
    leading: [some, more, the, a, an, my, any, also]
    amounts: [a dozen, a few, a couple, a lot]
    # No shop sells these: the sentence held more than a thing.
    request: [if, unless, not, "no", don't, never, but, except, instead, because, list, add, put, remove, delete, take, from,
              "off", please, i, i'm, we, you, me, my, is, are, what, to]
    vague: [it, that, this, them, those, something, anything, everything, nothing]
    # Regular expressions, of which any may be left out.
    patterns:
      # What is dropped from a list's name, and what is kept but does not tell it from another.
      list_word: " list$"
      list_ending: null
      # What may follow a compound, and more names that hold a separator.
      possessive: "['’]?s"
      initials: '\w and \w'
      # Such a name, unless its first group is a grocery.
      owners: '\b(\w+) and \w+[''’]s\b'
      # Where a row of groceries is parted with no separator, as before the "des" of "du pain des pommes".
      joint: null
      plural: '\w{2,}[^\Wsu]s$'
