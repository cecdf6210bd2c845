sums go on from the last answer, and measures agree:
  - {user: combien font sept fois huit, say: Ça fait 56.}
  - {user: divisé par trois, say: "Environ 18,6667."}
  - {user: "non, par sept", say: Ça fait 8.}
  - {user: soustrais douze de cinq, say: Ça fait moins 7.}
  - {user: combien de grammes dans un demi kilo, say: Ça fait 500 grammes.}
  - {user: convertis 16 cuillères à soupe en tasses, say: Ça fait une tasse.}
