terms:
  - name: {fr: sentinelle, en: sentry}
    text:
      fr: L'une des trois figurines du Mal éveillées au début de la partie. La nuit, elle voit à 2 cases.
      en: One of the three Evil figures awake at the start of the game. By night it sees 2 spaces.
    rule: {fr: "incursion-en-mordor#sentinelles", en: "incursion-en-mordor#sentries"}
  - name: {fr: alerte, en: alarm}
    text:
      fr: Le moment où le camp du Mal se réveille, au plus tard au début du tour 5.
      en: The moment when the Evil camp wakes, at the start of round 5 at the latest.
    rule: {fr: "incursion-en-mordor#alerte", en: "incursion-en-mordor#the-alarm"}
  - name: {fr: mort secrète, en: secret kill}
    text:
      fr: Une figurine du Mal tuée sans bruit perd son pion sur la mini-carte, mais reste sur le plateau jusqu'à l'alerte.
      en: An Evil figure killed in silence loses its marker on the mini-map, but stays on the board until the alarm.
    rule: {fr: "incursion-en-mordor#morts-secretes", en: "incursion-en-mordor#secret-kills"}
  - name: {fr: zone de danger, en: kill zone}
    text:
      fr: Les cases qu'une figurine menace au corps à corps, selon les règles de Combat Hex. Une figurine endormie n'en a pas.
      en: The spaces that a figure threatens in close combat, under the Combat Hex rules. A sleeping figure has none.
  - name: {fr: Cri de guerre, en: Battle Cry}
    ability: true
  - name: {fr: Force magique, en: Magical Force}
    ability: true
