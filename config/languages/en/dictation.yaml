# Words that free text often holds, by kind. The recogniser favours them wherever an app takes `{text}`.
# The trigram of requests supplies everyday words; these are the ones that it has seldom or never seen.

food: >-
  almonds anchovies apples applesauce apricots artichokes asparagus aubergine avocados bacon bagels baguette baking
  bananas barley basil bass beans beef beer beetroot berries biscuits blackberries blueberries bread breadcrumbs
  brie broccoli broth brownies buns burgers burritos butter cabbage cake candy carrots cashews casserole cauliflower
  celery cereal cheddar cheese cherries chicken chickpeas chili chips chives chocolate chutney cider cilantro
  cinnamon clementines cloves cocoa coconut cod coffee cola cookies coriander corn courgette couscous crab crackers
  cranberries cream crisps croissants crumpets cucumber cumin curry custard dates dill dough dressing duck dumplings
  eggplant eggs falafel fennel feta figs fish flour fries frozen fruit garlic ginger gnocchi granola grapefruit
  grapes gravy guacamole haddock halloumi ham hazelnuts herbs honey hummus jam jelly juice kale kefir ketchup kiwi
  lamb lasagna leeks lemonade lemons lentils lettuce limes lobster mac macaroni mackerel mango maple margarine
  marmalade mascarpone mayonnaise meat meatballs melon milk mince mint miso mozzarella muesli muffins mushrooms
  mussels mustard nachos nectarines noodles nutmeg nuts oat oatmeal oats oil okra olives onions oranges oregano
  pancakes paprika parmesan parsley parsnips pasta pastry peaches peanuts pears peas penne pepper peppers pesto
  pickles pie pineapple pistachios pita pizza plums polenta popcorn pork porridge potatoes prawns pretzels pudding
  pumpkin quinoa radishes raisins raspberries ravioli rhubarb rice ricotta risotto roast rocket rolls rosemary rye
  saffron sage salad salami salmon salsa salt sardines satsumas sauce sausages scones sea seeds sesame shallots
  shrimp smoothie snacks soda soup sourdough soy spaghetti spinach sprouts squash steak stew stock strawberries
  sugar sushi syrup tacos tahini tangerines tarragon tea thyme toast tofu tomatoes tortellini tortillas trout tuna
  turkey turmeric turnips vanilla veal vegetables vinegar waffles walnuts watercress watermelon wheat wine yeast
  yogurt zucchini
household: >-
  antibiotics aspirin bandages batteries bins blanket bleach broom bucket bulbs candles charcoal charger compost
  conditioner deodorant detergent diapers dishes dishwasher dryer duvet envelopes flashlight floss foil garbage
  gloves glue hammer ibuprofen jacket ladder laundry lawn litter lotion matches medication medicine nails napkins
  nappies painkillers paracetamol pillow pills plants plasters prescription razors recycling rubbish scissors screws
  shampoo sheets soap socks sponges stamps string sunscreen tablets tape tissues toothbrush toothpaste torch towels
  trash tweezers umbrella vitamins wipes
errands: >-
  appointment bank bills birthday book call charge clean collect defrost dentist doctor dry empty feed fix grandma
  grandpa gym haircut homework insurance iron landlord library lock mop mortgage mow pack parcel passport pay
  pharmacy piano plumber post practice renew rent return school stretch sweep taxes tidy vacuum vet walk wash water
  yoga
names: >-
  aaron abby adam ahmed aisha alan alex ali alice amanda amelia amir amy andrew andy ann anna anthony arthur ava
  barbara becky bella ben beth bill bob brian carl carlos carol charlie charlotte chen chloe chris claire claudia
  cleo colin dad daisy dan daniel dave david debbie diana dylan eddie elena elizabeth ella ellie emily emma eric
  erin ethan eva fatima felix fiona frank freya gary gemma george grace greg hannah harry helen henry holly hugo ian
  iris isaac isabella ivy jack jacob jake james jane jason jeff jen jenny jerry jessica jim joe john jordan jose
  josh julia julie karen kate katie ken kevin kim laura lauren lee lena leo liam lily linda lisa liz louis lucas
  lucy luis luke luna maggie maria mark martin mary matt max maya megan mia michael michelle mike milo mohammed
  molly mom mum nancy natalie nathan neil nick nina noah nora oliver olivia omar oscar owen patrick paul peter phil
  poppy priya rachel raj rebecca richard rob robert rosa rose ruby ryan sally sam sandra sarah scott sean simon
  sofia sophie stella steve sue susan ted theo thomas tim tina toby tom tony vicky victor wendy will william zach
  zoe
