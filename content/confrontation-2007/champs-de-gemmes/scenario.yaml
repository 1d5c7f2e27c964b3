author: CDRI
goal:
  fr: Rapporter ses 2 gemmes, en porter le plus et n'en laisser porter aucune à l'adversaire.
  en: Bring your 2 gems home, carry the most, and leave your opponent carrying none.
deployment: {kind: special, text: {fr: De part et d'autre de l'affluent, en: On either side of the tributary}}
mechanics: [carry]
pieces:
  - kind: scenery
    count: 2
    label:
      fr: Rivière et affluent, larges de 8,6 cm
      en: River and tributary, 8.6 cm wide
  - {kind: card, count: 2, label: {fr: Cartes pour les champs, en: Cards for the fields}}
  - {kind: card, count: 6, label: {fr: Cartes pour les ponts (2 par pont), en: Cards for the bridges (2 each)}}
  - {kind: token, count: 4, label: {fr: Gemmes (2 de chaque couleur), en: Gems (2 of each colour)}}
  - {kind: token, count: 4, label: {fr: Marqueurs pont (2 par joueur), en: Bridge tokens (2 per player)}}

facts:
  own_gems_home:
    kind: count
    each: true
    max: 2
    label: {fr: Gemmes de sa couleur dans sa zone, en: Own gems in own zone}
    help:
      fr: Au sol ou portées par un combattant ami.
      en: On the ground or carried by a friendly fighter.
  gems_carried:
    kind: count
    each: true
    max: 4
    total: 4
    label: {fr: Gemmes portées, en: Gems carried}
    help:
      fr: Des deux couleurs, y compris dans sa propre zone.
      en: Of either colour, including those in your own zone.
  bridges_built:
    kind: count
    each: true
    max: 4
    total: 4
    label: {fr: Ponts construits, en: Bridges built}
  bridges_destroyed:
    kind: count
    each: true
    max: 5
    label: {fr: Ponts détruits, en: Bridges destroyed}

refuse:
  - when: total(bridges_destroyed) > total(bridges_built) + 1
    fact: bridges_destroyed
    text:
      fr: Seuls le pont de départ et les ponts construits peuvent être détruits.
      en: Only the starting bridge and those that were built can be destroyed.

score:
  - track: pv
    when: own_gems_home == 2
    text:
      fr: Avoir ses 2 gemmes dans sa zone de déploiement, au sol ou portées par un combattant ami
      en: Have both gems of your colour in your deployment zone, on the ground or carried by a friendly fighter
  - track: pv
    when: most(gems_carried)
    text:
      fr: Porter le plus de gemmes, toutes couleurs confondues
      en: Carry the most gems, of either colour
  - track: pv
    when: enemy.gems_carried == 0
    nobody_if_both: true
    text:
      fr: L'adversaire ne porte aucune gemme (personne ne marque si aucun des deux n'en porte)
      en: Your opponent carries no gem (nobody scores if neither player carries any)
  - track: bonus
    points: 20
    per: bridges_built
    text: {fr: Par pont que l'on a construit, en: Per bridge that you built}
  - track: bonus
    points: 20
    per: bridges_destroyed
    text: {fr: Par pont que l'on a détruit, en: Per bridge that you destroyed}

reminders:
  - when: round == 0
    text:
      fr: Au déploiement, confiez vos 2 marqueurs pont à 2 combattants.
      en: During deployment, give your 2 bridge tokens to 2 fighters.
  - when: round >= 2
    text:
      fr: En début de tour, placez les ponts annoncés dont le bâtisseur n'a pas bougé (1 par joueur, 3 sur la table au plus).
      en: At the start of the round, place declared bridges whose builder has not moved (1 per player, at most 3 on the table).

aids:
  structure_loss: from_pack

map:
  description:
    fr: Une rivière de 8,6 cm traverse la table dans sa longueur. En haut, un affluent sépare les zones de A et de B, et un pont l'enjambe près du confluent. En bas, les deux champs de gemmes sont à 15 cm du grand bord et à 35 cm de leur petit bord.
    en: A river 8.6 cm wide runs the length of the table. At the top, a tributary separates A's zone from B's, with a bridge beside the confluence. At the bottom, the two gem fields are 15 cm from the long edge and 35 cm from their short edges.
  objects:
    - {kind: deployment, side: a, at: [27.85, 12.85], size: [55.7, 25.7], illustrative: true}
    - {kind: deployment, side: b, at: [92.15, 12.85], size: [55.7, 25.7], illustrative: true}
    - kind: water
      points: [[0, 25.7], [55.7, 25.7], [55.7, 0], [64.3, 0], [64.3, 25.7], [120, 25.7], [120, 34.3], [0, 34.3]]
      texture: water
      label: {fr: Rivière et affluent (infranchissables), en: River and tributary (impassable)}
    - {kind: scenery, at: [60, 20.3], size: [8.6, 10.8], texture: planks, icon: bridge, label: {fr: Pont de départ, en: Starting bridge}}
    - {kind: objective, at: [39.3, 42.3], size: [8.6, 5.4], tag: A, texture: field, icon: gem, label: &field {fr: Champ et ses 2 gemmes, en: Field with its 2 gems}}
    - {kind: objective, at: [80.7, 42.3], size: [8.6, 5.4], tag: B, texture: field, icon: gem, label: *field}
    - {kind: measure, from: [0, 42.3], to: [35, 42.3]}
    - {kind: measure, from: [80.7, 45], to: [80.7, 60]}
    - {kind: measure, from: [102, 25.7], to: [102, 34.3]}

examples:
  - name: Both gems home and none for the opponent
    facts: {own_gems_home: {a: 2}, gems_carried: {a: 2}, bridges_built: {a: 1, b: 2}, bridges_destroyed: {a: 2}}
    expect: {outcome: win, winner: a, a: {pv: 3, bonus: 60}, b: {pv: 0, bonus: 40}}
  - name: Gems on the ground at home and nobody carrying
    facts: {own_gems_home: {a: 1, b: 2}, bridges_built: {b: 1}}
    expect: {outcome: win, winner: b, a: {pv: 0, bonus: 0}, b: {pv: 1, bonus: 20}}
  - {name: More bridges destroyed than existed, facts: {bridges_built: {a: 1}, bridges_destroyed: {a: 1, b: 2}}, refused: bridges_destroyed}
  - {name: Only four gems exist, facts: {gems_carried: {a: 3, b: 2}}, refused: gems_carried}
