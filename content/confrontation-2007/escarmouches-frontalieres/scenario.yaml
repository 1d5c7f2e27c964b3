author: Alexander Gernjak (ALPCORD)
goal:
  fr: Pousser les pierres dans la moitié adverse, le plus loin possible, et y avoir le plus de PA.
  en: Push the stones as far as you can into the enemy half, and have the most AP there.
deployment: {kind: long_edges, text: {fr: "À {{depth}} cm ou moins du grand bord", en: "Within {{depth}} cm of the long edge"}}
mechanics: []
pieces:
  - {kind: base, count: stones_placed, label: {fr: Socles de créature pour les pierres, en: Creature bases for the stones}}

facts:
  army_pa: from_pack
  stones:
    kind: number
    list: true
    length: stones_in_play
    item: {fr: Pierre, en: Stone}
    label: {fr: Distance de chaque pierre à la ligne médiane (cm), en: Each stone's distance from the centre line (cm)}
    help:
      fr: Les pierres en jeu, de gauche à droite sur le plan. Positif dans la moitié de B, négatif dans celle de A, 0 sur la ligne.
      en: The stones in play, from left to right on the map. Positive in B's half, negative in A's half, 0 on the line.
  pa_in_enemy_half:
    kind: count
    each: true
    label: {fr: PA dans la moitié adverse, en: AP in the enemy half}
    help:
      fr: Sans les combattants à cheval sur la ligne médiane, ni les invoqués d'un autre peuple. Retirez 5 PA par combattant en Blessure grave, 10 en Blessure critique.
      en: Leave out fighters astride the centre line and summoned fighters of another people. Take off 5 AP for a Serious Wound, 10 for a Critical Wound.

setup:
  stones_placed:
    value: 7 + 2 * round_up(army_pa / 200)
    label: {fr: Pierres à placer, en: Stones to place}
  stones_in_play:
    value: stones_placed - 4
    label: {fr: Pierres restant après le déploiement, en: Stones left after deployment}

values:
  # Positive in the enemy's half, whichever side reads it.
  advance: if(me == a, stones, 0 - stones)

score:
  - track: pv
    when: fewest(count(advance < 0))
    text: {fr: Avoir le moins de pierres dans sa propre moitié, en: Have the fewest stones in your own half}
  - track: pv
    when: most(max(advance))
    text: {fr: La pierre la plus éloignée de la ligne médiane est chez l'adversaire, en: The stone farthest from the centre line is in the enemy half}
  - track: pv
    when: most(pa_in_enemy_half)
    text:
      fr: Avoir le plus de PA dans la moitié adverse (sans les combattants à cheval sur la ligne médiane, ni les invoqués d'un autre peuple que l'armée)
      en: Have the most AP in the enemy half (not counting fighters astride the centre line, or summoned fighters of a people other than the army's)
  - track: bonus
    points: 50
    when: advance[1] > 0
    text: {fr: La pierre la plus à gauche finit chez l'adversaire, en: The leftmost stone ends the game in the enemy half}
  - track: bonus
    points: 50
    when: last(advance) > 0
    text: {fr: La pierre la plus à droite finit chez l'adversaire, en: The rightmost stone ends the game in the enemy half}

reminders:
  - when: round == 0
    text:
      fr: Après le déploiement, retirez 4 pierres au hasard.
      en: After deployment, remove 4 stones at random.
  - text:
      fr: En phase d'entretien, vous pouvez pousser de 5 cm chaque pierre touchée par un de vos combattants libres (palier 0) et par aucun adversaire.
      en: In the maintenance phase, you may push each stone 5 cm if one of your free fighters (level 0) touches it and no opponent does.

aids:
  stone_spacing:
    title: {fr: Espacement des pierres, en: Spacing the stones}
    ask:
      stone_count: {kind: count, min: 2, default: 11, label: {fr: Pierres à placer, en: Stones to place}}
      table_length: {kind: count, min: 60, default: 120, label: {fr: Longueur de la table (cm), en: Table length (cm)}}
    values:
      # The end stones' centres are 6 cm plus half a base from each edge. Rounded to the millimetre.
      spacing: round_down(10 * (table_length - 15.75) / (stone_count - 1) + 0.5) / 10
    results:
      - text:
          fr: "Placez les pierres extrêmes à 6 cm des petits bords, puis une pierre tous les {spacing} cm, de centre à centre."
          en: "Put the end stones 6 cm from the short edges, then a stone every {spacing} cm, centre to centre."
  stone_removal:
    title: {fr: Retirer une pierre au hasard, en: Removing a stone at random}
    help:
      fr: Tirez quatre fois, avec une pierre de moins à chaque fois.
      en: Draw four times, with one stone fewer each time.
    ask:
      stones_left: {kind: count, min: 2, max: 99, default: 11, label: {fr: Pierres encore sur la table, en: Stones still on the table}}
    dice: 1
    faces: stones_left
    results:
      - text:
          fr: "Retirez la pierre n° {roll} en partant de la gauche."
          en: "Remove stone number {roll}, counting from the left."

map:
  description:
    fr: Les pierres sont alignées à intervalles égaux sur la ligne médiane parallèle aux grands bords, à 6 cm au moins des petits bords. Chaque armée se déploie à {{depth}} cm ou moins de son grand bord, A en haut et B en bas. Quatre pierres sont ensuite retirées au hasard.
    en: The stones are evenly spaced on the centre line that runs parallel to the long edges, at least 6 cm from the short edges. Each army deploys within {{depth}} cm of its long edge, A at the top and B at the bottom. Four stones are then removed at random.
  objects:
    - {kind: deployment, side: a, edge: top, depth: 15}
    - {kind: deployment, side: b, edge: bottom, depth: 15}
    - {kind: line, from: [0, 30], to: [120, 30], label: {fr: Ligne médiane, en: Centre line}}
    - kind: objective
      size: [3.75, 3.75]
      icon: stone
      count: stones_placed
      along: [[7.875, 30], [112.125, 30]]
      illustrative: true
      label: {fr: Pierre frontalière (4 seront retirées), en: Boundary stone (4 will be removed)}
    - {kind: measure, from: [0, 38], to: [6, 38], text: "≥ 6 cm"}

examples:
  - name: Eleven stones at 400 AP and none moved
    facts: {army_pa: 400}
    expect: {outcome: draw, a: {pv: 0, bonus: 0}, b: {pv: 0, bonus: 0}, setup: {stones_placed: 11, stones_in_play: 7}}
  - name: More stones against the farthest stone
    facts: {stones: [5, 5, 0, 0, 0, 0, -15], pa_in_enemy_half: {a: 80, b: 60}}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 50}, b: {pv: 1, bonus: 50}}
  - name: Equally far stones and a last stone left on the line
    facts: {stones: [-10, 10, -5]}
    expect: {outcome: win, winner: b, a: {pv: 0, bonus: 0}, b: {pv: 1, bonus: 50}}
  - {name: Five stones stay at 200 AP, facts: {army_pa: 200, stones: [5, 0, 0, 0, 0, 5]}, refused: stones}
  - {name: Removing the fourth stone, aid: stone_removal, facts: {stones_left: 11}, dice: [4], says: stone number 4}
