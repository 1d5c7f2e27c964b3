author: Paul Deaville (UKCORD)
goal:
  fr: Garder le pigeon et le porter dans la zone de déploiement adverse
  en: Keep the pigeon and carry it into the enemy deployment zone
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord
    en: Battle Line, within {{depth}} cm of the short edge
mechanics: [carry]
pieces:
  - {kind: token, count: 1, label: {fr: Marqueur pigeon, en: Pigeon token}}

facts:
  carrier:
    kind: side
    label: {fr: Porte le pigeon en fin de partie, en: Carries the pigeon at the end}
  carrier_in_enemy_zone:
    kind: flag
    label: {fr: Le porteur est dans la zone de déploiement adverse, en: The carrier is in the enemy deployment zone}
  upkeeps_carried:
    kind: count
    each: true
    label: {fr: Phases d'entretien avec le pigeon, en: Maintenance phases with the pigeon}
    help:
      fr: Tous les porteurs du joueur confondus.
      en: Counting all of the player's carriers.
  carriers_killed:
    kind: count
    each: true
    label: {fr: Porteurs ennemis tués, en: Enemy carriers killed}
    help:
      fr: Les combattants adverses qui portaient le pigeon au moment de leur mort.
      en: Enemy fighters that were carrying the pigeon when they died.

refuse:
  - when: carrier_in_enemy_zone and carrier == nobody
    fact: carrier_in_enemy_zone
    text:
      fr: Sans porteur, le pigeon ne peut pas compter dans la zone adverse. Indiquez qui le porte.
      en: With no carrier, the pigeon cannot count as in the enemy zone. Say who carries it.

score:
  - track: pv
    when: carrier == me
    text:
      fr: Porter le pigeon en fin de partie
      en: Carry the pigeon at the end of the game
  - track: pv
    when: most(upkeeps_carried)
    text:
      fr: Avoir porté le pigeon durant plus de phases d'entretien que l'adversaire
      en: Carry the pigeon in more maintenance phases than your opponent
  - track: pv
    when: carrier == me and carrier_in_enemy_zone
    text:
      fr: Finir la partie dans la zone de déploiement adverse en portant le pigeon
      en: End the game carrying the pigeon in the enemy deployment zone
  - track: bonus
    points: 50
    per: carriers_killed
    text:
      fr: Par ennemi tué pendant qu'il portait le pigeon
      en: For each enemy killed while carrying the pigeon

reminders:
  - text:
      fr: Le porteur du pigeon a −1 aux tests d'INI, d'ATT, de DEF et de TIR. S'il le lâche ou meurt, le pigeon s'envole de 4d6 cm.
      en: The pigeon's carrier has −1 on INI, ATT, DEF and AIM tests. If it is dropped or its carrier dies, the pigeon flies 4d6 cm.
  - text:
      fr: En phase d'entretien, comptez une phase de plus au joueur qui porte le pigeon.
      en: In the maintenance phase, add one phase to the tally of the player who carries the pigeon.

aids:
  flight:
    title: {fr: Envol du pigeon, en: The pigeon's flight}
    help:
      fr: Dès que le porteur lâche le pigeon ou meurt. L'oiseau survole tout et s'arrête au bord de la table. S'il ne peut pas se poser, ramenez-le vers son point de départ jusqu'à ce qu'il le puisse.
      en: As soon as the carrier drops the pigeon or dies. The bird flies over everything and stops at the table edge. If it cannot land, bring it back towards its starting point until it can.
    dice: 4
    results:
      - text:
          fr: "Le pigeon vole sur {roll} cm, dans une direction tirée au hasard."
          en: "The pigeon flies {roll} cm in a random direction."

examples:
  - name: The pigeon kept longest and delivered
    facts: {carrier: a, carrier_in_enemy_zone: true, upkeeps_carried: {a: 4, b: 1}, carriers_killed: {a: 1}}
    expect: {outcome: win, winner: a, a: {pv: 3, bonus: 50}, b: {pv: 0, bonus: 0}}
  - name: Equal phases score for nobody and the bonus stops at 100
    facts: {carrier: b, upkeeps_carried: {a: 2, b: 2}, carriers_killed: {a: 3, b: 2}}
    expect: {outcome: win, winner: b, a: {pv: 0, bonus: 100}, b: {pv: 1, bonus: 100}}
  - name: A last-round theft earns a draw
    facts: {carrier: b, upkeeps_carried: {a: 4, b: 1}, carriers_killed: {b: 1}}
    expect: {outcome: draw, a: {pv: 1, bonus: 0}, b: {pv: 1, bonus: 50}}
  - {name: In the enemy zone with no carrier, facts: {carrier_in_enemy_zone: true}, refused: carrier_in_enemy_zone}
  - {name: The flight is the sum of four dice, aid: flight, dice: [1, 3, 4, 6], says: flies 14 cm}

map:
  description:
    fr: Table de 120 × 60 cm, avec le pigeon en son centre. Les armées se font face en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord.
    en: A 120 × 60 cm table with the pigeon at its centre. The armies face each other in Battle Line, within {{depth}} cm of their short edge.
  objects:
    - use: battle_line
    - {kind: line, from: [60, 0], to: [60, 60], label: {fr: Ligne médiane, en: Centre line}}
    - {kind: objective, at: [60, 30], radius: 2.5, fact: carrier, icon: bird, label: Pigeon}
