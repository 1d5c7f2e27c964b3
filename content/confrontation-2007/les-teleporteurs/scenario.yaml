author: CDRB
goal:
  fr: Contrôler les deux zones centrales et la zone de déploiement adverse
  en: Control both central zones and the enemy deployment zone
deployment:
  kind: short_edges
  text: {fr: "À {{depth}} cm ou moins du petit bord", en: "Within {{depth}} cm of the short edge"}
mechanics: [control, carry]
pieces:
  - {kind: card, count: 4, label: {fr: Cartes pour les téléporteurs, en: Cards for the teleporters}}
  - {kind: token, count: 6, label: {fr: Clefs mystiques, en: Mystic Keys}}

facts:
  central_zones:
    kind: control
    count: 2
    label: {fr: Zones centrales, en: Central zones}
    items:
      - {fr: Zone centrale 1, en: Central zone 1}
      - {fr: Zone centrale 2, en: Central zone 2}
  deployment_zones:
    kind: control
    count: 2
    label: {fr: Zones de déploiement, en: Deployment zones}
    items:
      - {fr: Zone du joueur A, en: Player A's zone}
      - {fr: Zone du joueur B, en: Player B's zone}
  in_enemy_zone:
    kind: flag
    each: true
    label: {fr: A un combattant dans la zone de déploiement adverse, en: Has a fighter in the enemy deployment zone}
    help: {fr: Inutile de cocher si ce camp la contrôle., en: There is no need to tick this for a side that controls it.}
  commander: from_pack

values:
  holds_enemy_zone: (me == a and deployment_zones[2] == me) or (me == b and deployment_zones[1] == me)

score:
  - track: pv
    when: central_zones[1] == me
    text: {fr: Contrôler la zone centrale 1, en: Control central zone 1}
  - track: pv
    when: central_zones[2] == me
    text: {fr: Contrôler la zone centrale 2, en: Control central zone 2}
  - track: pv
    when: holds_enemy_zone
    unless: enemy.holds_enemy_zone or enemy.in_enemy_zone
    text:
      fr: Contrôler la zone de déploiement adverse en fin de partie (sauf si l'adversaire occupe la vôtre)
      en: Control the enemy deployment zone at the end of the game (unless your opponent occupies yours)
  - track: bonus
    points: 100
    when: enemy.commander_down
    text:
      fr: Finir la partie avec le Commandeur adverse mort, en déroute ou enfui hors de la table
      en: End the game with the enemy Commander dead, in rout or fled off the table

reminders:
  - when: round == 0
    text:
      fr: Chaque joueur confie une Clef mystique à 3 combattants. Aucun Éclaireur ne se déploie dans les zones centrales.
      en: Each player gives a Mystic Key to 3 fighters. No Scout deploys in the central zones.
  - text:
      fr: Aucun effet de jeu ne passe d'une zone à l'autre. Sortir d'un téléporteur met fin à l'activation.
      en: No game effect passes between zones. Leaving a teleporter ends the activation.

aids:
  teleporter_deployment:
    title: {fr: Téléporteur d'une zone de déploiement, en: Teleporter in a deployment zone}
    help: &choose
      fr: Un mystique ou un porteur de Clef choisit sans lancer le dé.
      en: A mystic or a Key carrier chooses without rolling.
    dice: 1
    results:
      - {roll: 1-3, text: {fr: Arrivée dans la zone centrale 1, en: Arrives in central zone 1}}
      - {roll: 4-6, text: {fr: Arrivée dans la zone centrale 2, en: Arrives in central zone 2}}
  teleporter_central:
    title: {fr: Téléporteur d'une zone centrale, en: Teleporter in a central zone}
    help: *choose
    dice: 1
    results:
      - {roll: 1-3, text: {fr: Arrivée dans sa propre zone de déploiement, en: Arrives in its own deployment zone}}
      - {roll: 4-6, text: {fr: Arrivée dans la zone de déploiement adverse, en: Arrives in the enemy deployment zone}}

map:
  description:
    fr: Les zones de déploiement s'étendent sur {{depth}} cm depuis chaque petit bord. Entre elles, les zones centrales 1 et 2 forment deux carrés de 30 cm, un contre chaque grand bord. Un téléporteur occupe le centre de chacune des quatre zones.
    en: The deployment zones reach {{depth}} cm from each short edge. Between them, central zones 1 and 2 are two 30 cm squares, one against each long edge. A teleporter stands at the centre of each of the four zones.
  objects:
    - {kind: deployment, side: a, edge: left, depth: 45, fact: deployment_zones.0}
    - {kind: deployment, side: b, edge: right, depth: 45, fact: deployment_zones.1}
    - {kind: zone, at: [60, 15], size: [30, 30], fact: central_zones.0, label: &zone {fr: Zones centrales 1 et 2 (30 × 30 cm), en: Central zones 1 and 2 (30 × 30 cm)}}
    - {kind: zone, at: [60, 45], size: [30, 30], fact: central_zones.1, label: *zone}
    - {kind: scenery, at: [22.5, 30], size: [8.6, 5.4], icon: teleporter, label: &teleporter {fr: Téléporteur, en: Teleporter}}
    - {kind: scenery, at: [97.5, 30], size: [8.6, 5.4], icon: teleporter, label: *teleporter}
    # The central zones' numbers go on the teleporters, which would otherwise hide them.
    - {kind: scenery, at: [60, 15], size: [8.6, 5.4], tag: "1", icon: teleporter, label: *teleporter}
    - {kind: scenery, at: [60, 45], size: [8.6, 5.4], tag: "2", icon: teleporter, label: *teleporter}
    - {kind: measure, from: [45, 56], to: [75, 56]}

examples:
  - name: One enemy fighter in your zone cancels the VP
    facts: {deployment_zones: [a, a], in_enemy_zone: {b: true}}
    expect: {outcome: draw, a: {pv: 0}, b: {pv: 0}}
  - name: Each side holds the other's zone, so the third VP is cancelled
    facts: {central_zones: [a, null], deployment_zones: [b, a]}
    expect: {outcome: win, winner: a, a: {pv: 1, bonus: 0}, b: {pv: 0, bonus: 0}}
  - name: The enemy zone scores, and a routed Commander gives up the bonus
    facts: {central_zones: [a, b], deployment_zones: [b, b], commander: {a: routed, b: returned}}
    expect: {outcome: win, winner: b, a: {pv: 1, bonus: 0}, b: {pv: 2, bonus: 100}}
  - {name: A 4 from a deployment zone, aid: teleporter_deployment, dice: [4], says: central zone 2}
  - {name: A 3 from a central zone, aid: teleporter_central, dice: [3], says: its own deployment zone}
