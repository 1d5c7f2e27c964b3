# A line that starts with # is a comment. Indent with spaces, never tabs.
# Une ligne qui commence par # est un commentaire. Décalez avec des espaces, jamais des tabulations.
version: 1
table: [120, 60]
unit: cm
rounds: 6
control: none # confrontation, monconf, nearest-unit
goal: {fr: Tenir plus de collines que l'adversaire, en: Hold more hills than your opponent}
deployment: {kind: short_edges}
mechanics: [control]
pieces:
  - {kind: scenery, count: size(hills), label: {fr: Collines, en: Hills}}

# The kinds of points. The first one decides the game.
# Les sortes de points. La première décide de la partie.
tracks:
  pv: {label: {fr: PV, en: VP}}
  bonus: {label: Bonus, max: 100}

# What players enter in the calculator.
# Ce que les joueurs saisissent dans le calculateur.
facts:
  hills: {kind: control, count: 3, label: {fr: Colline, en: Hill}}
  kills: {kind: count, each: true, label: {fr: Ennemis tués, en: Enemies killed}}

# How points are won. Each text is also printed on the page.
# Comment gagner des points. Chaque texte est aussi imprimé sur la page.
score:
  - track: pv
    per: held(hills)
    text: {fr: Par colline contrôlée, en: For each hill controlled}
  - track: bonus
    points: 50
    when: most(kills)
    text: {fr: Avoir tué le plus d'ennemis, en: Kill the most enemies}

# [x, y] is a centre, measured from the top left corner. "fact" lets players tap the object; it counts from 0.
# [x, y] est un centre, mesuré depuis le coin supérieur gauche. « fact » rend l'objet tactile ; il compte depuis 0.
map:
  objects:
    - {kind: deployment, side: a, edge: left, depth: 20}
    - {kind: deployment, side: b, edge: right, depth: 20}
    - {kind: objective, at: [60, 10], radius: 6, tag: "1", fact: hills.0, label: {fr: Colline, en: Hill}}
    - {kind: objective, at: [60, 30], radius: 6, tag: "2", fact: hills.1, label: {fr: Colline, en: Hill}}
    - {kind: objective, at: [60, 50], radius: 6, tag: "3", fact: hills.2, label: {fr: Colline, en: Hill}}

# Games whose result you know. They are played again at every check.
# Des parties dont vous connaissez le résultat. Elles sont rejouées à chaque vérification.
examples:
  - facts: {hills: [a, a, b], kills: {a: 2, b: 5}}
    expect: {winner: a, a: {pv: 2, bonus: 0}, b: {pv: 1, bonus: 50}}
