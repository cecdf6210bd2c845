# Words that free text often holds, by kind. The recogniser favours them wherever an app takes `{text}`.
# The trigram of requests supplies everyday words; these are the ones that it has seldom or never seen.

food: >-
  almonds anchovies apples apricots artichokes asparagus aubergine avocados bacon bagels baguette baking bananas
  barley basil beans beef beer beetroot berries biscuits blackberries blueberries bread breadcrumbs brie broccoli
  broth brownies buns burgers butter cabbage cake candy carrots cashews casserole cauliflower celery cereal
  cheddar cheese cherries chicken chickpeas chili chips chives chocolate cider cilantro cinnamon cocoa coconut cod
  coffee cookies coriander corn courgette couscous crackers cranberries cream crisps croissants cucumber cumin
  curry custard dates dill dough dressing dumplings eggplant eggs fennel feta figs fish flour fries frozen fruit
  garlic ginger granola grapefruit grapes gravy ham hazelnuts herbs honey hummus jam jelly juice kale ketchup kiwi
  lamb lasagna leeks lemonade lemons lentils lettuce limes mac macaroni mango maple margarine marmalade mayonnaise
  meat meatballs melon milk mince mint mozzarella muesli muffins mushrooms mustard noodles nutmeg nuts oat oatmeal
  oats oil olives onions oranges oregano pancakes paprika parmesan parsley parsnips pasta pastry peaches peanuts
  pears peas pepper peppers pesto pickles pie pineapple pizza plums popcorn pork porridge potatoes prawns pretzels
  pudding pumpkin quinoa radishes raisins raspberries rhubarb rice risotto roast rolls rosemary rye sage salad
  salami salmon salsa salt sardines sauce sausages seeds sesame shallots shrimp snacks soda soup sourdough soy
  spaghetti spinach sprouts squash steak stew stock strawberries sugar syrup tea thyme toast tofu tomatoes
  tortillas tuna turkey turmeric vanilla vegetables vinegar waffles walnuts watermelon wheat wine yeast yogurt
  zucchini
household: >-
  antibiotics aspirin bandages batteries bins bleach bulbs candles charcoal compost conditioner deodorant
  detergent diapers dishes dishwasher dryer envelopes floss foil garbage glue ibuprofen laundry lawn litter lotion
  matches medication medicine napkins nappies painkillers paracetamol pills plants plasters prescription razors
  recycling rubbish shampoo sheets soap sponges stamps sunscreen tablets tape tissues toothbrush toothpaste towels
  trash vitamins wipes
errands: >-
  appointment bank bills birthday book call charge clean collect defrost dentist doctor dry empty feed fix
  grandma grandpa gym haircut homework insurance iron landlord library lock mop mortgage mow pack parcel passport
  pay pharmacy piano plumber post practice renew rent return school stretch sweep taxes tidy vacuum vet walk wash
  water yoga
names: >-
  adam alex alice amelia amy andrew ann anna ava ben beth bob charlie charlotte chloe chris claire dad dan daniel
  david ella emily emma ethan eva george grace hannah harry henry isabella jack jacob james jane jerry jessica jim
  joe john julia kate laura leo liam lily linda lisa lucas lucy luke maria mark mary matt max mia michael mike mom
  mum nick noah oliver olivia oscar paul peter rachel robert ruby ryan sam sarah sophie steve susan thomas tim tom
  will william zoe
