author: Stefan Karlsson (NCORD)
goal:
  fr: Réunir le plus de lots de 3 matériaux sur son site de construction
  en: Gather the most sets of 3 materials on your building site
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord
    en: Battle Line, within {{depth}} cm of the short edge
mechanics: [carry]
pieces:
  - {kind: base, count: 2, label: {fr: Socles de créature pour les sites, en: Creature bases for the sites}}
  - {kind: token, count: 11, label: {fr: Matériaux de construction, en: Building materials}}

facts:
  materials:
    kind: count
    each: true
    max: 11
    default: 3
    total: 11
    label: {fr: Matériaux sur son site, en: Materials on own site}
    help:
      fr: Les matériaux portés ou au sol ne comptent pas.
      en: Materials that are carried or on the ground do not count.
  theft_rounds:
    kind: rounds
    each: true
    label: {fr: Tours avec un vol sur le site adverse, en: Rounds with a theft from the enemy site}
  delivery_rounds:
    kind: rounds
    each: true
    label: {fr: Tours avec un dépôt sur son site, en: Rounds with a delivery to own site}

score:
  - track: pv
    per: round_down(materials / 3)
    text:
      fr: Par lot complet de 3 matériaux sur votre site en fin de partie
      en: Per full set of 3 materials on your own site at the end of the game
  - track: bonus
    points: 50
    when: first(theft_rounds)
    text:
      fr: Être le premier à voler un matériau sur le site adverse dans un tour où l'adversaire n'en vole pas
      en: Be the first to steal a material from the enemy site in a round when the opponent steals none
  - track: bonus
    points: 50
    when: first(delivery_rounds)
    text:
      fr: Être le premier à déposer un matériau sur votre site dans un tour où l'adversaire n'en dépose pas sur le sien
      en: Be the first to deliver a material to your site in a round when the opponent delivers none to theirs

reminders:
  - when: round == 0
    text:
      fr: Placez les sites, avec 3 matériaux chacun, juste avant le jet de Tactique du déploiement.
      en: Place the sites, with 3 materials each, just before the Tactical roll for deployment.
  - text:
      fr: En phase d'entretien, chaque combattant au contact d'un site peut déposer ou voler un matériau. Notez le tour pour les bonus.
      en: In the maintenance phase, each fighter in contact with a site may deliver or steal one material. Note the round for the bonuses.

aids:
  site_height:
    title: {fr: Hauteur d'un site, en: Height of a site}
    ask:
      stacked: {kind: count, max: 11, default: 3, label: {fr: Matériaux sur le site, en: Materials on the site}}
    results:
      - {when: stacked <= 3, text: {fr: 2 cm (petite taille), en: 2 cm (Small)}}
      - {when: stacked <= 6, text: {fr: 4 cm (taille normale), en: 4 cm (Medium)}}
      - {text: {fr: 6 cm (grande taille), en: 6 cm (Large)}}

map:
  description:
    fr: Cinq matériaux sont alignés entre les deux armées, un au centre et les autres tous les 10 cm vers les grands bords. Chaque joueur place son site de construction à 6 cm au moins des bords et des autres décors. Les armées se déploient en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord.
    en: Five materials lie in a row between the two armies, one at the centre and the others every 10 cm towards the long edges. Each player places a building site at least 6 cm from the edges and from other scenery. The armies deploy in Battle Line, within {{depth}} cm of their short edge.
  objects:
    - use: battle_line
    - {kind: line, from: [60, 0], to: [60, 60], label: {fr: Ligne médiane, en: Centre line}}
    - {kind: token, radius: 1.2, count: 5, along: [[60, 10], [60, 50]], icon: materials, label: {fr: Matériau, en: Material}}
    - {kind: objective, at: [20, 45], size: [3.75, 3.75], illustrative: true, icon: wall, label: &site {fr: Site de construction (3 matériaux), en: Building site (3 materials)}}
    - {kind: objective, at: [100, 15], size: [3.75, 3.75], illustrative: true, icon: wall, label: *site}
    - {kind: measure, from: [68, 20], to: [68, 30]}
    - {kind: measure, from: [0, 45], to: [18.125, 45], text: "≥ 6 cm"}

examples:
  - name: Only full sets of three score
    facts: {materials: {a: 6, b: 5}, delivery_rounds: {a: [2, 3], b: [3]}}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 50}, b: {pv: 1, bonus: 0}}
  - name: A shared round leaves the bonus open
    facts: {materials: {a: 3, b: 4}, theft_rounds: {a: [3], b: [3, 5]}, delivery_rounds: {a: [2], b: [2]}}
    expect: {outcome: draw, a: {pv: 1, bonus: 0}, b: {pv: 1, bonus: 50}}
  - {name: Twelve materials, facts: {materials: {a: 6, b: 6}}, refused: materials}
  - {name: Seven materials make a Large site, aid: site_height, facts: {stacked: 7}, says: Large}
