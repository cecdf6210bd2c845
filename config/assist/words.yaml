# The few words that home-assistant-intents lacks, for each of its languages. They are model-written.
#
#   yes, no, undo  as templates, the usual word first. A language's pack has its own.
#   doors          a regular expression, found in the lower-case name of what may let somebody in
#   home, zones    likewise, in the words for where a person is. Without `zones`, any words may be a place.

# The stock replies of a language with no pack. $ask is its "yes or no?", and the rest are the package's errors.
replies:
  not_understood: $no_intent
  step_not_understood: "$no_intent: {{ command }}"
  cannot_do: $no_intent
  cannot_help: $no_intent
  cannot_but: $no_intent
  cannot_qualify: $no_intent
  nothing_to_undo: $no_intent
  nothing_to_repeat: $no_intent
  failed: $handle_error
  not_saved: $handle_error
  changed_meanwhile: $handle_error
  still_working: $handle_error
  cannot_undo: $handle_error
  cannot_take_back: $handle_error
  not_taken_back: $handle_error
  cancelled: OK.
  declined: OK.
  gave_up: $no_intent
  left_as_it_was: OK.
  left_shut: OK.
  undone: "$undo: {{ request }}. OK."
  which_belief: $no_intent
  which_plan: "{{ choices | any_of }}?"
  which_app: "{{ choices | any_of }}?"
  which_value: "{{ choices | any_of }}?"
  confirm: $ask
  yes_or_no: $ask
  confirm_heard: "{{ heard }}? $ask"
  confirm_meant: "{{ sentence }}? $ask"
  confirm_text: "{{ text }}? $ask"
  confirm_undo: "$undo: {{ request }}? $ask"
  confirm_opening: "$undo: {{ request }}? $ask"

languages:
  af: {yes: ja, no: nee, undo: maak ongedaan, doors: 'deur|\bhek|poort|motorhuis|\bslot|ontsluit', home: huis|tuis}
  ar: {yes: نعم|أجل, no: لا, undo: تراجع, doors: باب|بواب|كراج|جراج|مرآب|قفل|مدخل, home: بيت|منزل}
  bg: {yes: да, no: не, undo: отмени, doors: врат|порт|гараж|брав|ключалк|отключ|бариер|вход, home: вкъщи|у дома}
  bn: {yes: হ্যাঁ, no: না, undo: ফিরিয়ে নাও, doors: দরজা|গেট|ফটক|গ্যারেজ|তালা|লক, home: বাড়ি}
  ca: {yes: sí|si, no: "no", undo: desfés, doors: 'port(a|es|al|ó|ell)|garatge|\bpany|reixa|barrera|tanca\b|entrada|desbloq', home: casa}
  cs: {yes: ano|jo, no: ne, undo: vrať to zpět, doors: dveř|vrat|brán|brank|garáž|zám(ek|k)|odemk|závor|vchod|vjezd, home: doma}
  cy: {yes: ie|ydw|iawn, no: na|nage, undo: dadwneud, doors: 'drws|drysau|giât|gât|clwyd|llidiart|garej|\bclo\b|datglo', home: adref|cartref}
  da: {yes: ja, no: nej, undo: fortryd, doors: 'dør|port|låge|garage|lås|\bbom|indgang', home: hjemme}
  de:
    doors: 't(ü|ue)r|pforte|schloss|schranke|garage|einfahrt|eingang|\bsummer\b|ffner|entriegel|aufschlie|aufsperr|\btor(?![cto])|(?<![acikpu])(?<!mo)tore?\b'
    home: zu ?hause|daheim
    zones: arbeit|schule|büro|uni|sport|unterwegs
  el: {yes: ναι, no: όχι, undo: αναίρεση, doors: 'π[όο]ρτ|π[ύυ]λ[ηε]|γκαρ[άα]ζ|κλειδ|μπ[άα]ρα|ε[ίι]σ[οό]δ', home: σπίτι}
  en: {home: '^(at )?(the )?(home|house)$', zones: '^((at|in) )?(the )?(work|school|office|gym|church|university|college|store|shops?|park|away)$'}
  es:
    doors: 'puerta|port(ó|o)n|\bportal\b|portero|garaje|cochera|verja|cancela\b|\breja|cerradura|cerrojo|barrera|entrada|desbloq'
    home: casa
    zones: gimnasio|universidad|trabajo|escuela|colegio|oficina
  et: {yes: jah, no: ei, undo: võta tagasi, doors: uks|värav|garaaž|lukk|luku|tõkkepuu, home: kodus}
  eu: {yes: bai, no: ez, undo: desegin, doors: '\bate|atari|garaje|sarrail|langa|hesi|sarrera', home: etxe}
  fa: {yes: بله|آره, no: نه|خیر, undo: برگردان, doors: '\bدرب?\b|دروازه|گاراژ|پارکینگ|قفل|دربازکن|ورودی', home: خانه}
  fi: {yes: kyllä|joo, no: ei, undo: kumoa, doors: 'ov[ie]|portt?i|talli|lukk?o|lukit|puomi', home: kotona}
  fr:
    doors: '\bportes?\b|portail|portillon|garage|serrure|verrou|g(â|a)che|barri(è|e)re|\bgrilles?\b|entr(é|e)e|rideau métallique'
    home: maison|domicile
    zones: travail|école|bureau|boulot|lycée|collège|sport
  ga: {yes: sea|tá, no: ní hea|níl, undo: cealaigh, doors: dh?oras|dh?oirse|gh?eata|gh?aráiste|gh?las, home: bh?aile}
  gl: {yes: si|sí, no: non, undo: desfai, doors: port(a|al|ón)|garaxe|cancela|pechadura|fechadura|barreira|entrada|desbloq, home: casa}
  gu: {yes: હા, no: ના, undo: પાછું લો, doors: દરવાજ|બારણ|ગેટ|ગેરેજ|તાળ|લોક, home: ઘર}
  he: {yes: כן, no: לא, undo: בטל, doors: דלת|שער|מוסך|חני|מנעול|מחסום|כניסה, home: בית}
  hi: {yes: हाँ|हां|जी हाँ, no: नहीं, undo: वापस लो, doors: 'दरवा|द्वार|गेट|फाटक|गैर[ाे]ज|ताल[ाे]|लॉक', home: घर}
  hr: {yes: da, no: ne, undo: poništi, doors: vrat|kapij|garaž|brav|otključ|ramp|ulaz, home: doma|kuć}
  hu: {yes: igen, no: nem, undo: vond vissza, doors: 'ajt[óo]|kapu|garázs|zár|sorompó|bejár', home: otthon|itthon}
  hy: {yes: այո, no: ոչ, undo: հետարկել, doors: դուռ|դռ|դարպաս|ավտոտնակ|գարաժ|կողպ|մուտք, home: տան|տուն}
  id: {yes: ya|iya, no: tidak|jangan, undo: urungkan, doors: pintu|gerbang|pagar|garasi|kunci|palang, home: rumah}
  is: {yes: já, no: nei, undo: afturkalla, doors: hurð|dyr|hlið|bílskúr|lás|læs|inngang, home: heima}
  it:
    {yes: sì|si|certo|va bene, no: "no", undo: annulla, home: casa,
     doors: 'port([ae]\b|on|ic)|cancell|garage|\bbox\b|autorimessa|serratur|serrand|saracinesc|basculant|sbarra|ingresso|sblocc|citofono'}
  ja: {yes: はい|うん, no: いいえ|いや, undo: 元に戻して, doors: ドア|扉|戸|門|玄関|ゲート|ガレージ|車庫|シャッター|鍵|錠|ロック, home: 家}
  ka: {yes: კი|დიახ, no: არა, undo: დააბრუნე, doors: კარ|ჭიშკ|გარაჟ|ავტოფარეხ|საკეტ|შლაგბაუმ, home: სახლ}
  kn: {yes: ಹೌದು, no: ಇಲ್ಲ|ಬೇಡ, undo: ಹಿಂಪಡೆ, doors: ಬಾಗಿಲ|ದ್ವಾರ|ಗೇಟ|ಗ್ಯಾರೇಜ|ಬೀಗ|ಲಾಕ, home: ಮನೆ}
  ko: {yes: 네|예|응, no: 아니요|아니오|아니, undo: 되돌려, doors: 문|도어|현관|게이트|차고|잠금|자물쇠|차단기, home: 집}
  kw: {yes: ya, no: na, undo: diswul, doors: '[dh]ara[sj]|\byet|porth|karrji|alhwedh|florenn', home: tre|chi}
  lb: {yes: jo, no: nee|neen, undo: réckgängeg, doors: 'dier|paart|garage|schlass|barrière|entrée|\btor', home: doheem}
  lt: {yes: taip, no: ne, undo: atšauk, doors: 'dur[yiųs]|vart|garaž|spyn|užrakt|atrak|užtvar|įėjim', home: nam}
  lv: {yes: jā, no: nē, undo: atsauc, doors: durv|vārt|garāž|slēdzen|atslē|barjer|ieej, home: māj}
  ml: {yes: അതെ|ശരി, no: ഇല്ല|വേണ്ട, undo: പഴയപടിയാക്കുക, doors: വാതി|കതക|ഗേറ്റ|ഗാരേജ|ഗ്യാരേജ|പൂട്ട|ലോക്ക, home: വീട}
  mn: {yes: тийм, no: үгүй, undo: буцаа, doors: 'хаалга|гара[жш]|цоож|түгжээ', home: гэр}
  ms: {yes: ya, no: tidak|jangan, undo: buat asal, doors: pintu|pagar|gerbang|garaj|kunci|palang, home: rumah}
  nb: {yes: ja, no: nei, undo: angre, doors: 'dør|port|grind|garasje|lås|\bbom|inngang', home: hjemme}
  ne: {yes: हो|हुन्छ, no: होइन|हुँदैन, undo: फिर्ता गर, doors: ढोका|द्वार|गेट|ग्यारेज|ताल्चा|ताला|लक, home: घर}
  nl: {yes: ja, no: nee, undo: maak ongedaan, doors: 'deur|poort|hek|garage|slot|grendel|slagboom|ingang', home: thuis}
  pa: {yes: ਹਾਂ, no: ਨਹੀਂ, undo: ਵਾਪਸ ਲਓ, doors: 'ਦਰਵਾ|ਬੂਹ|ਗੇਟ|ਫਾਟਕ|ਗੈਰ[ਾੇ]ਜ|ਤਾਲ|ਜਿੰਦ|ਲਾਕ', home: ਘਰ}
  pl: {yes: tak|jasne|dobrze, no: nie, undo: cofnij, doors: 'drzwi|bram|furtk|wrot|gara[żz]|zam(ek|k)|rygiel|zaczep|szlaban|wej[śs]ci|wjazd|odblok|domofon', home: dom}
  pt: {yes: sim, no: não|nao, undo: desfaz|desfazer, doors: 'port(as?\b|ão|ao|ões|al|eiro)|garagem|fechadura|tranca|trinco|cancela|entrada|desbloq', home: casa}
  ro: {yes: da, no: nu, undo: anulează, doors: '\bu[șşs][aăie]|poart|por[țţt]i|garaj|încuie|yal[aă]|broasc|descui|barier|intrar', home: acasă}
  ru: {yes: да, no: нет, undo: отмени, doors: двер|ворот|калитк|гараж|зам(ок|к)|шлагбаум|домофон|вход|отпер|разблок, home: дома}
  sk: {yes: áno|hej, no: nie, undo: vráť to späť, doors: dver|vrát|brán|garáž|zám(ok|k)|odomk|závor|vchod|vjazd, home: doma}
  sl: {yes: da|ja, no: ne, undo: razveljavi, doors: vrat|garaž|ključavnic|odkle|zapornic|ramp|vhod, home: doma}
  sr: {yes: да|da, no: не|ne, undo: поништи|poništi, doors: врат|капиј|гараж|брав|откључ|рамп|улаз|vrat|kapij|garaž|brav|otključ|ramp|ulaz, home: кућ|kuć}
  sr_Latn: {yes: da, no: ne, undo: poništi}
  sv: {yes: ja, no: nej, undo: ångra, doors: 'dörr|port|grind|garage|lås|\bbom|entré|ingång', home: hemma}
  sw: {yes: ndiyo|ndio, no: hapana, undo: tendua, doors: lango|geti|gereji|kufuli|kitasa, home: nyumbani}
  ta: {yes: ஆம்|ஆமாம்|சரி, no: இல்லை|வேண்டாம், undo: செயல்தவிர், doors: கதவ|வாயில|வாசல|கேட்|கேரேஜ|பூட்ட, home: வீட}
  te: {yes: అవును|సరే, no: కాదు|వద్దు, undo: వెనక్కి తీసుకో, doors: తలుపు|ద్వార|గేట|గ్యారేజ|తాళ|లాక, home: ఇంట|ఇల్లు}
  th: {yes: ใช่|ตกลง, no: ไม่|ไม่ใช่, undo: เลิกทำ, doors: 'ประตู|โรงรถ|โรงจอดรถ|กุญแจ|ล็อ[กค]|กลอน|ไม้กั้น', home: บ้าน}
  tr: {yes: evet, no: hayır, undo: geri al, doors: 'kap[ıi]|garaj|kili[td]|bariyer|kepenk|giriş', home: '\bev'}
  uk: {yes: так, no: ні, undo: скасуй, doors: 'двер|вор[іо]т|брам|хвіртк|гараж|зам(ок|к)|шлагбаум|домофон|вхід|відімк|розблок', home: дома}
  ur: {yes: ہاں|جی ہاں, no: نہیں, undo: واپس لو, doors: 'درواز|گیٹ|پھاٹک|گیراج|تال[اے]|لاک', home: گھر}
  vi: {yes: có|vâng|ừ, no: không, undo: hoàn tác, doors: cửa|cổng|ga ?ra|nhà (để )?xe|kh(óa|oá), home: nhà}
  zh: {doors: 门|門|车库|車庫|車房|锁|鎖|闸|閘, home: 家, zones: 公司|学校|學校|办公室|辦公室|上班|单位}
