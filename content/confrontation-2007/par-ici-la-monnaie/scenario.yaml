author: Kenton Sheppard (UKCORD)
goal:
  fr: Avoir plus de compteurs que l'adversaire sur chaque tombe
  en: Have more counters than your opponent on each tomb
deployment:
  kind: short_edges
  text: {fr: "À {{depth}} cm ou moins du petit bord", en: "Within {{depth}} cm of the short edge"}
mechanics: []
pieces:
  - {kind: card, count: size(tombs), label: {fr: Cartes pour les tombes, en: Cards for the tombs}}
  - {kind: counter, label: {fr: Compteurs (une couleur par joueur), en: Counters (one colour per player)}}

facts:
  tombs:
    kind: count
    each: true
    count: 3
    label: {fr: Compteurs sur les tombes, en: Counters on the tombs}
    items:
      - {fr: Tombe 1, en: Tomb 1}
      - {fr: Tombe 2 (centre), en: Tomb 2 (centre)}
      - {fr: Tombe 3, en: Tomb 3}
  commander: from_pack

score:
  - track: pv
    per: count(most(tombs))
    text:
      fr: Par tombe où vos compteurs sont plus nombreux que ceux de l'adversaire
      en: Per tomb on which your counters outnumber your opponent's
  - track: bonus
    points: 50
    when: enemy.commander_killed
    text:
      fr: Tuer le Commandeur adverse
      en: Kill the enemy Commander
  - track: bonus
    points: 50
    when: most(max(tombs))
    text:
      fr: Détenir le record de compteurs sur une même tombe
      en: Have the highest number of counters on a single tomb

reminders:
  - text:
      fr: À la phase d'entretien, chaque combattant socle à socle avec une tombe peut y poser autant de compteurs que sa Puissance, sauf s'il est en déroute, ou s'il est invoqué et n'est pas du peuple de l'armée.
      en: In the maintenance phase, each fighter base-to-base with a tomb may add as many counters as its Force, unless it is in rout, or is summoned and not of the army's people.

map:
  description:
    fr: Chaque camp se déploie sur {{depth}} cm depuis son petit bord. Trois tombes de la taille d'une carte sont alignées sur le petit axe, l'une au centre et les deux autres à 10 cm des grands bords.
    en: Each side deploys within {{depth}} cm of its short edge. Three card-sized tombs stand on the short axis, one at the centre and the other two 10 cm from the long edges.
  objects:
    - {kind: deployment, side: a, edge: left, depth: 30}
    - {kind: deployment, side: b, edge: right, depth: 30}
    - {kind: line, from: [60, 0], to: [60, 60], label: {fr: Ligne médiane, en: Centre line}}
    - {kind: objective, at: [60, 12.7], size: [8.6, 5.4], tag: "1", icon: tomb, label: {fr: Tombe, en: Tomb}}
    - {kind: objective, at: [60, 30], size: [8.6, 5.4], tag: "2", icon: tomb, label: {fr: Tombe, en: Tomb}}
    - {kind: objective, at: [60, 47.3], size: [8.6, 5.4], tag: "3", icon: tomb, label: {fr: Tombe, en: Tomb}}
    - {kind: measure, from: [72, 0], to: [72, 10]}

examples:
  - name: Two shallow tombs beat one deep one
    facts: {tombs: [{a: 2, b: 1}, {a: 0, b: 9}, {a: 1, b: 0}]}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 0}, b: {pv: 1, bonus: 50}}
  - name: Ties go to nobody and rout is not a kill
    facts: {tombs: [{a: 5, b: 0}, {a: 3, b: 3}, {a: 2, b: 5}], commander: {a: routed}}
    expect: {outcome: draw, a: {pv: 1, bonus: 0}, b: {pv: 1, bonus: 0}}
  - name: A Commander that returned was still killed
    facts: {tombs: [{a: 4, b: 0}, {a: 2, b: 1}, {a: 1, b: 0}], commander: {b: returned}}
    expect: {outcome: win, winner: a, a: {pv: 3, bonus: 100}, b: {pv: 0, bonus: 0}}
