goal:
  fr: Retrouver les trois pions du code, puis les révéler dans l'ordre depuis le Cœur du laboratoire
  en: Find the three tokens of the code, then reveal them in order from the Heart of the Laboratory
deployment:
  kind: special
  text: {fr: Une zone par camp (plan perdu), en: One zone a side (map lost)}
length:
  fr: Jusqu'à ce qu'un joueur entre un code
  en: Until a player enters a code
mechanics: [secrets]
pieces:
  - {kind: scenery, label: {fr: Plateau et matériel d'Hybrid, en: Hybrid board and components}}
  - {kind: token, count: 6, label: {fr: Pions Objectif numérotés de 1 à 6, en: Objective tokens numbered 1 to 6}}
  - {kind: token, count: 6, label: {fr: Pions Événement pour les couvrir, en: Event tokens to cover them}}
  - {kind: counter, count: 6, label: {fr: Pions d'activation ou Tir adroit numérotés de 1 à 6, en: Activation or Skilled Shot tokens numbered 1 to 6}}

facts:
  code:
    kind: count
    list: true
    min: 1
    max: 6
    item: {fr: Chiffre, en: Digit}
    label: {fr: Code du laboratoire, en: The laboratory's code}
    help:
      fr: Les trois pions tirés à la mise en place, de gauche à droite.
      en: The three tokens drawn at set-up, from left to right.
  entered_by:
    kind: side
    label: {fr: Camp qui entre le code, en: Side entering the code}
    help:
      fr: Il lui faut un combattant dans le Cœur du laboratoire.
      en: It needs a fighter in the Heart of the Laboratory.
  entered:
    kind: count
    list: true
    min: 1
    max: 6
    item: {fr: Pion, en: Token}
    label: {fr: Pions Objectif révélés, en: Objective tokens revealed}
    help:
      fr: Les trois numéros, dans l'ordre où ils sont révélés.
      en: The three numbers, in the order in which they are revealed.
values:
  attempted: entered_by != nobody and length(code) == 3 and length(entered) == 3
  correct: code[1] == entered[1] and code[2] == entered[2] and code[3] == entered[3]
result:
  - undecided: not attempted
    text:
      fr: Rien n'est joué tant qu'un camp n'a pas révélé trois pions face à un code de trois chiffres.
      en: Nothing is decided until a side has revealed three tokens against a three-digit code.
  - win: entered_by == me and correct
    text:
      fr: Le camp qui révèle les trois numéros du code, dans l'ordre, gagne.
      en: The side that reveals the three numbers of the code, in order, wins.
  - win: entered_by != me and not correct
    text:
      fr: Un code faux donne la victoire à l'adversaire.
      en: A wrong code gives the game to the opponent.

reminders:
  - when: round == 0
    text:
      fr: Cachez les six pions Objectif et mélangez-les. Tirez le code de trois chiffres et laissez-le visible. Pas de pion Piège.
      en: Cover and shuffle the six Objective tokens. Draw the three-digit code and leave it in view. No Trap tokens.
  - text:
      fr: Un pion Objectif activé se regarde en secret, puis retourne à sa place, couvert.
      en: Look at an activated Objective token in secret, then put it back, covered.

examples:
  - name: The right numbers in the right order
    facts: {code: [4, 1, 6], entered_by: griffin, entered: [4, 1, 6]}
    expect: {outcome: win, winner: griffin}
  - name: The right numbers in the wrong order
    facts: {code: [4, 1, 6], entered_by: griffin, entered: [4, 6, 1]}
    expect: {outcome: win, winner: scorpion}
  - name: Only two tokens revealed
    facts: {code: [4, 1, 6], entered_by: scorpion, entered: [4, 1]}
    expect: {outcome: undecided}

map:
  schematic: true
  table: [120, 70]
  description:
    fr: Schéma sans échelle. Griffons et Scorpions ont chacun une zone de déploiement. Le plateau comprend le Cœur du laboratoire et six pions Objectif cachés, à des positions indicatives.
    en: A schematic, not to scale. Griffins and Scorpions each have a deployment zone. The board holds the Heart of the Laboratory and six hidden Objective tokens, in illustrative positions.
  objects:
    - {kind: deployment, side: griffin, edge: left, depth: 22, illustrative: true}
    - {kind: deployment, side: scorpion, edge: right, depth: 22, illustrative: true}
    - {kind: zone, at: [60, 35], size: [28, 22], fact: entered_by, illustrative: true, texture: paving, icon: terminal, label: {fr: Cœur du laboratoire, en: Heart of the Laboratory}}
    - {kind: token, at: [35, 16], radius: 4, tag: "?", illustrative: true, label: {fr: Pion Objectif sous un pion Événement, en: Objective token under an Event token}}
    - {kind: token, at: [60, 10], radius: 4, tag: "?", illustrative: true, label: {fr: Pion Objectif sous un pion Événement, en: Objective token under an Event token}}
    - {kind: token, at: [85, 16], radius: 4, tag: "?", illustrative: true, label: {fr: Pion Objectif sous un pion Événement, en: Objective token under an Event token}}
    - {kind: token, at: [35, 54], radius: 4, tag: "?", illustrative: true, label: {fr: Pion Objectif sous un pion Événement, en: Objective token under an Event token}}
    - {kind: token, at: [60, 60], radius: 4, tag: "?", illustrative: true, label: {fr: Pion Objectif sous un pion Événement, en: Objective token under an Event token}}
    - {kind: token, at: [85, 54], radius: 4, tag: "?", illustrative: true, label: {fr: Pion Objectif sous un pion Événement, en: Objective token under an Event token}}
