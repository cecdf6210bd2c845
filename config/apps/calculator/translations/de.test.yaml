sums go on from the last answer, and measures are German ones:
  - {user: was ist sieben mal acht, say: Das ergibt 56.}
  - {user: geteilt durch drei, say: "Ungefähr 18,6667."}
  - {user: "nein, durch sieben", say: Das ergibt 8.}
  - {user: zieh zwölf von fünf ab, say: Das ergibt minus 7.}
  - {user: wie viel Gramm ist ein halbes Pfund, say: Das sind 250 Gramm.}
  - {user: was sind 16 Esslöffel in Tassen, say: Das ist eine Tasse.}
