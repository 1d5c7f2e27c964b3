author: Jugger (Les Studios du Dragon Rose)
goal:
  fr: Conduire ses deux escortés jusqu'au bord opposé
  en: Lead your two escorted figures to the opposite edge
deployment:
  kind: special
  text: {fr: "Deux zones opposées de {{depth}} cm", en: "Two facing zones {{depth}} cm deep"}
length:
  fr: Jusqu'au retrait des quatre escortés
  en: Until all four escorted figures are removed
pieces:
  - {kind: figure, count: 4, label: {fr: Escortés (deux par joueur), en: Escorted figures (two per player)}}

facts:
  escorted_out:
    kind: count
    each: true
    max: 2
    label: {fr: Ses escortés arrivés au bord opposé, en: Own escorted figures at the opposite edge}
  escorted_lost:
    kind: count
    each: true
    max: 2
    label: {fr: Ses escortés perdus, en: Own escorted figures lost}
    help:
      fr: Retirés de la table sans avoir atteint le bord opposé.
      en: Removed from the table without reaching the opposite edge.
  guards_left:
    kind: count
    each: true
    max: 2
    default: 2
    label: {fr: Ses escorteurs encore en jeu, en: Own escorts still in play}
    help:
      fr: Sur la table, et non comptés comme pertes.
      en: On the table, and not counted as losses.
values:
  game_over: everyone(escorted_out + escorted_lost == 2)
refuse:
  - when: escorted_out + escorted_lost > 2
    fact: escorted_lost
    text:
      fr: Chaque joueur n'a que 2 escortés, arrivés et perdus compris.
      en: Each player has only 2 escorted figures, counting those that arrived and those lost.
score:
  - track: pv
    points: 2
    per: escorted_out
    text:
      fr: Par escorté de son camp qui atteint le bord opposé à sa zone de déploiement
      en: For each of your escorted figures that reaches the edge opposite your deployment zone
  - track: pv
    when: game_over and most(guards_left)
    text:
      fr: En fin de partie, avoir plus d'escorteurs sur la table que l'adversaire, hors ceux qui comptent comme pertes
      en: At the end of the game, have more escorts on the table than the opponent, leaving out any that count as losses
result:
  - undecided: not game_over
    text:
      fr: La partie continue tant qu'il reste un escorté sur la table.
      en: Play goes on while any escorted figure is on the table.
  - most: pv
    text:
      fr: Le plus haut total de PV l'emporte.
      en: The higher VP total wins.

reminders:
  - when: round == 0
    text:
      fr: Après le déploiement, désignez chacun deux escorteurs et posez un escorté au contact de chacun d'eux.
      en: After deployment, each player picks two escorts and places an escorted figure in contact with each of them.
  - text:
      fr: Un escorté s'active avec son escorteur, qui doit finir à moins de 10 cm de lui.
      en: An escorted figure is activated with its escort, which must finish less than 10 cm from it.

profiles:
  escorted:
    name: {fr: Escorté, en: Escorted figure}
    stats: {MOU/MOV: 10, INI: 3, ATT: 1, FOR/STR: 4, DEF: 3, RES: 6, COU: 5, DIS: 2, PA/AP: 0}
    abilities: {fr: Instinct de survie/4, en: Survival instinct/4}
    notes: {fr: Rang 1. Aucun équipement., en: Rank 1. No equipment.}

examples:
  - name: Escorts do not score while an escorted figure is on the table
    facts: {escorted_out: {a: 2, b: 1}, guards_left: {a: 2, b: 0}}
    expect: {outcome: undecided, a: {pv: 4}, b: {pv: 2}}
  - name: The escorts break the tie
    facts: {escorted_out: {a: 1, b: 1}, escorted_lost: {a: 1, b: 1}, guards_left: {a: 1, b: 0}}
    expect: {outcome: win, winner: a, a: {pv: 3}, b: {pv: 2}}
  - name: Equal escorts score for nobody
    facts: {escorted_out: {a: 2, b: 2}}
    expect: {outcome: draw, a: {pv: 4}, b: {pv: 4}}
  - name: Three escorted figures
    facts: {escorted_out: {b: 2}, escorted_lost: {b: 1}}
    refused: escorted_lost

map:
  description:
    fr: Une table de 75 × 75 cm, avec une zone de déploiement de {{depth}} cm en haut et une autre en bas. Chaque zone contient deux escorteurs, chacun au contact d'un escorté. Les escortés de A sortent par le bord du bas, ceux de B par le bord du haut.
    en: A 75 × 75 cm table, with a {{depth}} cm deployment zone at the top and another at the bottom. Each zone holds two escorts, each in contact with an escorted figure. A's escorted figures leave by the bottom edge, and B's by the top edge.
  objects:
    - use: deployment_zones
    - {kind: fighter, side: a, at: [13, 16], radius: 1.5, label: {fr: Escorteur de A, en: A's escort}, illustrative: true}
    - {kind: fighter, side: a, at: [49, 16], radius: 1.5, label: {fr: Escorteur de A, en: A's escort}, illustrative: true}
    - {kind: fighter, side: b, at: [13, 59], radius: 1.5, label: {fr: Escorteur de B, en: B's escort}, illustrative: true}
    - {kind: fighter, side: b, at: [59, 59], radius: 1.5, label: {fr: Escorteur de B, en: B's escort}, illustrative: true}
    - {kind: objective, at: [16, 16], radius: 1.5, icon: villager, label: {fr: Escorté, en: Escorted figure}, illustrative: true}
    - {kind: objective, at: [52, 16], radius: 1.5, icon: villager, label: {fr: Escorté, en: Escorted figure}, illustrative: true}
    - {kind: objective, at: [16, 59], radius: 1.5, icon: villager, label: {fr: Escorté, en: Escorted figure}, illustrative: true}
    - {kind: objective, at: [62, 59], radius: 1.5, icon: villager, label: {fr: Escorté, en: Escorted figure}, illustrative: true}
    - {kind: arrow, from: [52, 19], to: [52, 74], label: {fr: Vers le bord de sortie, en: To the exit edge}}
    - {kind: arrow, from: [62, 56], to: [62, 1], label: {fr: Vers le bord de sortie, en: To the exit edge}}
