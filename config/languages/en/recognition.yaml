# How a speech model writes English, which constrained decoding must allow for.

# Tokens that may stand between two words.
punctuation: [" ", ",", ".", "?", "!", "-", ":", "...", " -"]

# What a model writes for words that were said in full.
abbreviations:
  oz: [ounces, ounce]
  lb: [pounds, pound]
  lbs: [pounds]
  ft: [feet, foot]
  kg: [kilograms]
  km: [kilometers]
  cm: [centimeters]
  ml: [milliliters]
  dr: [doctor]
  mr: [mister]
  st: [street, saint]

# Groups of phonemes that are easily taken for each other, as this espeak-ng voice writes them.
espeak: en-us
confusable: [aæɐɑɒɔeɛəɚɜiɪᵻoʊuʌ, ptkʔɾ, bdgɡɾ, pb, td, kɡ, fθsʃh, vðzʒ, sz, fv, θð, mnŋ, lɹwj, ɚɹ]
