goal:
  fr: Activer les pions Objectif pour réunir la plus forte somme
  en: Activate Objective tokens to collect the higher sum
deployment:
  kind: special
  text: {fr: Une zone par camp (plan perdu), en: One zone a side (map lost)}
length:
  fr: Jusqu'à l'activation du dernier pion Objectif
  en: Until the last Objective token is activated
tracks:
  pv: {label: {fr: PV, en: VP}}
pieces:
  - {kind: scenery, label: {fr: Plateau et matériel d'Hybrid, en: Hybrid board and components}}
  - {kind: token, count: 6, label: {fr: Pions Objectif numérotés de 1 à 6, en: Objective tokens numbered 1 to 6}}

facts:
  tokens:
    kind: count
    each: true
    list: true
    min: 1
    max: 6
    item: {fr: Pion, en: Token}
    label: {fr: Numéros des pions Objectif pris, en: Numbers on the Objective tokens taken}
  tokens_left:
    kind: count
    label: {fr: Pions Objectif encore sur le plateau, en: Objective tokens still on the board}
    help:
      fr: Laissez 0 si la partie est finie.
      en: Leave this at 0 if the game is over.
refuse:
  - when: repeats(pooled(tokens))
    fact: tokens
    text:
      fr: Chaque pion Objectif ne peut être pris qu'une fois.
      en: Each Objective token can be taken only once.
score:
  - track: pv
    points: sum(tokens)
    worth: 1–6
    text:
      fr: Chaque pion Objectif pris vaut autant de PV que son numéro
      en: Each Objective token taken is worth as many VP as its number
result:
  - undecided: tokens_left > 0
    text:
      fr: La partie continue tant qu'il reste un pion Objectif sur le plateau.
      en: Play goes on while any Objective token is on the board.
  - most: pv
    text:
      fr: La plus forte somme l'emporte.
      en: The higher sum wins.

reminders:
  - when: round == 0
    text:
      fr: Ne gardez que les cartes Communes dans les pioches. Pas de pion Piège.
      en: Keep only Common cards in the decks. No Trap tokens.

examples:
  - name: Two high tokens beat four low ones
    facts: {tokens: {griffin: [6, 5], scorpion: [1, 2, 3, 4]}}
    expect: {outcome: win, winner: griffin, griffin: {pv: 11}, scorpion: {pv: 10}}
  - name: One token is still on the board
    facts: {tokens: {griffin: [1, 2], scorpion: [4, 5, 6]}, tokens_left: 1}
    expect: {outcome: undecided, griffin: {pv: 3}, scorpion: {pv: 15}}
  - name: Both sides claim the same token
    facts: {tokens: {griffin: [4], scorpion: [2, 4]}}
    refused: tokens

map:
  schematic: true
  table: [120, 70]
  description:
    fr: Schéma sans échelle. Griffons et Scorpions ont chacun une zone de déploiement, et six pions Objectif sont répartis dans le laboratoire. Toutes les positions sont indicatives.
    en: A schematic, not to scale. Griffins and Scorpions each have a deployment zone, and six Objective tokens are spread through the laboratory. Every position is illustrative.
  objects:
    - {kind: deployment, side: griffin, edge: left, depth: 22, illustrative: true}
    - {kind: deployment, side: scorpion, edge: right, depth: 22, illustrative: true}
    - {kind: zone, at: [60, 35], size: [72, 66], illustrative: true, texture: paving, label: {fr: Salles et couloirs du laboratoire, en: Rooms and corridors of the laboratory}}
    - {kind: objective, at: [38, 18], radius: 4, tag: "1", illustrative: true, icon: target, label: {fr: Pion Objectif, en: Objective token}}
    - {kind: objective, at: [82, 18], radius: 4, tag: "2", illustrative: true, icon: target, label: {fr: Pion Objectif, en: Objective token}}
    - {kind: objective, at: [82, 52], radius: 4, tag: "3", illustrative: true, icon: target, label: {fr: Pion Objectif, en: Objective token}}
    - {kind: objective, at: [38, 52], radius: 4, tag: "4", illustrative: true, icon: target, label: {fr: Pion Objectif, en: Objective token}}
    - {kind: objective, at: [60, 22], radius: 4, tag: "5", illustrative: true, icon: target, label: {fr: Pion Objectif, en: Objective token}}
    - {kind: objective, at: [60, 48], radius: 4, tag: "6", illustrative: true, icon: target, label: {fr: Pion Objectif, en: Objective token}}
