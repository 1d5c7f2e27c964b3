goal:
  fr: Activer le sixième pion Objectif, une fois les cinq portes ouvertes
  en: Activate the sixth Objective token, once the five doors are open
deployment:
  kind: special
  text: {fr: À convenir (plan perdu), en: By agreement (map lost)}
length:
  fr: Jusqu'à l'activation du pion 6
  en: Until token 6 is activated
pieces:
  - {kind: scenery, label: {fr: Plateau et matériel d'Hybrid, en: Hybrid board and components}}
  - {kind: scenery, count: 5, label: {fr: Portes spéciales, en: Special doors}}
  - {kind: token, count: 6, label: {fr: Pions Objectif numérotés de 1 à 6, en: Objective tokens numbered 1 to 6}}

facts:
  doors_open:
    kind: count
    max: 5
    label: {fr: Portes spéciales ouvertes, en: Special doors open}
    help:
      fr: Par les deux camps réunis.
      en: By both sides together.
  secret:
    kind: side
    label: {fr: Camp qui a activé le pion 6, en: Side that activated token 6}
    help:
      fr: Il faut un combattant de Classe 1 ou plus.
      en: This takes a fighter of Class 1 or higher.
refuse:
  - when: secret != nobody and doors_open < 5
    fact: secret
    text:
      fr: Le pion 6 est hors d'atteinte tant que les cinq portes ne sont pas ouvertes.
      en: Token 6 is out of reach until all five doors are open.
result:
  - undecided: secret == nobody
    text:
      fr: La partie continue tant que le pion 6 n'est pas activé.
      en: Play goes on until token 6 is activated.
  - win: secret == me
    text:
      fr: Le camp qui active le pion 6 s'empare du secret et gagne.
      en: The side that activates token 6 seizes the secret and wins.

reminders:
  - when: round == 0
    text:
      fr: Ni carte Événement, ni pion Piège, ni socle de Créature ou de Grande Créature.
      en: No Event cards, no Trap tokens, and no Creature or Large Creature bases.
  - text:
      fr: Les leviers s'activent dans l'ordre, de 1 à 5. Le pion 6 demande un combattant de Classe 1 ou plus.
      en: The levers are activated in order, from 1 to 5. Token 6 takes a fighter of Class 1 or higher.

examples:
  - name: Five open doors win nothing
    facts: {doors_open: 5}
    expect: {outcome: undecided}
  - name: The Scorpions take the secret
    facts: {doors_open: 5, secret: scorpion}
    expect: {outcome: win, winner: scorpion}
  - name: The secret before the fifth door
    facts: {doors_open: 4, secret: griffin}
    refused: secret

map:
  schematic: true
  table: [120, 44]
  description:
    fr: Schéma de l'enchaînement, et non du plateau. Les leviers 1 à 5 ouvrent chacun la porte spéciale qui mène au pion suivant. Le pion 6, le secret, est derrière la cinquième porte.
    en: A schematic of the sequence, not of the board. Levers 1 to 5 each open the special door that leads to the next token. Token 6, the secret, lies behind the fifth door.
  objects:
    - {kind: objective, at: [9, 20], radius: 4, tag: "1", illustrative: true, icon: lever, label: {fr: Levier (pions Objectif 1 à 5), en: Lever (Objective tokens 1 to 5)}}
    - {kind: scenery, at: [19, 20], size: [7, 24], tag: {fr: P1, en: D1}, illustrative: true, texture: wall, icon: door, label: {fr: Porte ouverte par le levier de même numéro, en: Door opened by the lever of the same number}}
    - {kind: objective, at: [29, 20], radius: 4, tag: "2", illustrative: true, icon: lever, label: {fr: Levier (pions Objectif 1 à 5), en: Lever (Objective tokens 1 to 5)}}
    - {kind: scenery, at: [39, 20], size: [7, 24], tag: {fr: P2, en: D2}, illustrative: true, texture: wall, icon: door, label: {fr: Porte ouverte par le levier de même numéro, en: Door opened by the lever of the same number}}
    - {kind: objective, at: [49, 20], radius: 4, tag: "3", illustrative: true, icon: lever, label: {fr: Levier (pions Objectif 1 à 5), en: Lever (Objective tokens 1 to 5)}}
    - {kind: scenery, at: [59, 20], size: [7, 24], tag: {fr: P3, en: D3}, illustrative: true, texture: wall, icon: door, label: {fr: Porte ouverte par le levier de même numéro, en: Door opened by the lever of the same number}}
    - {kind: objective, at: [69, 20], radius: 4, tag: "4", illustrative: true, icon: lever, label: {fr: Levier (pions Objectif 1 à 5), en: Lever (Objective tokens 1 to 5)}}
    - {kind: scenery, at: [79, 20], size: [7, 24], tag: {fr: P4, en: D4}, illustrative: true, texture: wall, icon: door, label: {fr: Porte ouverte par le levier de même numéro, en: Door opened by the lever of the same number}}
    - {kind: objective, at: [89, 20], radius: 4, tag: "5", illustrative: true, icon: lever, label: {fr: Levier (pions Objectif 1 à 5), en: Lever (Objective tokens 1 to 5)}}
    - {kind: scenery, at: [99, 20], size: [7, 24], tag: {fr: P5, en: D5}, illustrative: true, texture: wall, icon: door, label: {fr: Porte ouverte par le levier de même numéro, en: Door opened by the lever of the same number}}
    - {kind: objective, at: [111, 20], radius: 5, tag: "6", fact: secret, illustrative: true, icon: scroll, label: {fr: Le secret (pion Objectif 6), en: The secret (Objective token 6)}}
    - {kind: arrow, from: [9, 38], to: [111, 38], label: {fr: Ordre d'activation, en: Order of activation}}
