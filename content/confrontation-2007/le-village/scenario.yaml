author: DECORD
goal:
  fr: Tuer le plus de Revenants, sauver l'Ancien et sauver le plus de Villageois.
  en: Kill the most Revenants, save the Elder and save the most Villagers.
deployment: {kind: short_edges, text: {fr: "À {{depth}} cm ou moins du petit bord", en: "Within {{depth}} cm of the short edge"}}
mechanics: [neutrals]
pieces:
  - {kind: scenery, count: 1, label: {fr: Limite du village (cercle de 30 cm de rayon), en: Village boundary (circle of radius 30 cm)}}
  - {kind: card, count: 6, label: {fr: Cartes pour les maisons, en: Cards for the houses}}
  - {kind: figure, count: 1, label: {fr: Ancien (socle d'infanterie), en: Elder (infantry base)}}
  - {kind: figure, count: 6, label: {fr: Villageois (socle d'infanterie), en: Villagers (infantry base)}}
  - {kind: figure, count: 2, label: {fr: Revenants (socle d'infanterie), en: Revenants (infantry base)}}
  - {kind: figure, label: {fr: Revenants de réserve pour les transformations, en: Spare Revenants for transformations}}

facts:
  revenants_killed:
    kind: count
    each: true
    label: {fr: Revenants tués, en: Revenants killed}
  first_revenant_kill:
    kind: side
    label: {fr: Premier à tuer un Revenant, en: First to kill a Revenant}
  elder_saved_by:
    kind: side
    label: {fr: Ancien mis en sécurité par, en: Elder brought to safety by}
  villagers:
    kind: count
    each: true
    max: 6
    total: 6
    label: {fr: Villageois mis en sécurité (sans l'Ancien), en: Villagers brought to safety (not the Elder)}
    help:
      fr: Sortis par un bord de sa zone de déploiement, ou hors du village en fin de partie avec un guide sans autre contact.
      en: Led off an edge of your deployment zone, or outside the village at the end with a guide that is touching nobody else.

score:
  - track: pv
    when: most(revenants_killed)
    text: {fr: Avoir tué le plus de Revenants, en: Kill the most Revenants}
  - track: pv
    when: elder_saved_by == me
    text: {fr: Avoir mis l'Ancien en sécurité en fin de partie, en: Have brought the Elder to safety by the end}
  - track: pv
    when: most(villagers)
    text:
      fr: Avoir mis le plus de Villageois en sécurité en fin de partie, sans compter l'Ancien
      en: Have brought the most Villagers to safety by the end, not counting the Elder
  - track: bonus
    points: 100
    when: first_revenant_kill == me
    text: {fr: Être le premier à tuer un Revenant, en: Be the first to kill a Revenant}

reminders:
  - text:
      fr: Activez les Revenants libres avant tout le monde, et ceux qui ont commencé le tour au contact en dernier. À égalité, ils délaissent un Villageois pour un autre combattant.
      en: Activate free Revenants before everyone else, and those that began the round in contact last. In a tie, they pass over a Villager for another fighter.
  - text:
      fr: En phase d'entretien, remplacez par un Revenant chaque Villageois tué et chaque victime d'un jet de Transformation. Les Revenants ont Régénération/4.
      en: In the maintenance phase, replace each dead Villager and each victim of a Transformation roll with a Revenant. Revenants have Regeneration/4.
  - when: round == 6
    text:
      fr: Un Villageois encore sur la table n'est sauvé que hors du village, avec un guide sans autre contact.
      en: A Villager still on the table is safe only outside the village, with a guide that is touching nobody else.

aids:
  neutral_target: from_pack

profiles:
  revenant:
    name: Revenant
    stats: {MOU/MOV: 12.5, INI: 2, ATT: 5, FOR/STR: 10, DEF: 0, RES: 10, TIR/AIM: "-", PEUR/FEAR: 9, DIS: "-", PA/AP: 100}
    abilities:
      fr: Mort-vivant, Régénération/4, Acharné, Féroce, Insensible/5, Transformation/0
      en: Living-dead, Regeneration/4, Fierce, Ferocious, Insensitive/5, Transformation/0
    notes:
      fr: Spécial, indépendant. Taille normale et socle d'infanterie, ou ceux du combattant transformé.
      en: Special, independent. Normal size and infantry base, or those of the transformed fighter.

map:
  description:
    fr: Le village, un cercle de 30 cm de rayon, touche les deux grands bords, où se tiennent les deux Revenants. L'Ancien est au centre, entouré de six Villageois puis de six maisons dont la place est indicative. Chaque armée se déploie à {{depth}} cm ou moins de son petit bord.
    en: The village, a circle of radius 30 cm, touches both long edges, where the two Revenants stand. The Elder is at the centre, ringed by six Villagers and then six houses in illustrative positions. Each army deploys within {{depth}} cm of its short edge.
  objects:
    - {kind: deployment, side: a, edge: left, depth: 20}
    - {kind: deployment, side: b, edge: right, depth: 20}
    - {kind: zone, at: [60, 30], radius: 30, texture: grass, label: Village}
    - {kind: scenery, at: [40, 30], size: [8.6, 5.4], illustrative: true, icon: house, label: &house {fr: Maison, en: House}}
    - {kind: scenery, at: [50, 12.7], size: [8.6, 5.4], illustrative: true, icon: house, label: *house}
    - {kind: scenery, at: [70, 12.7], size: [8.6, 5.4], illustrative: true, icon: house, label: *house}
    - {kind: scenery, at: [80, 30], size: [8.6, 5.4], illustrative: true, icon: house, label: *house}
    - {kind: scenery, at: [70, 47.3], size: [8.6, 5.4], illustrative: true, icon: house, label: *house}
    - {kind: scenery, at: [50, 47.3], size: [8.6, 5.4], illustrative: true, icon: house, label: *house}
    - {kind: measure, from: [60, 30], to: [85.98, 15], text: 30 cm}
    - {kind: token, at: [50, 30], radius: 1.3, illustrative: true, icon: villager, label: &villager {fr: Villageois, en: Villager}}
    - {kind: token, at: [55, 21.3], radius: 1.3, illustrative: true, icon: villager, label: *villager}
    - {kind: token, at: [65, 21.3], radius: 1.3, illustrative: true, icon: villager, label: *villager}
    - {kind: token, at: [70, 30], radius: 1.3, illustrative: true, icon: villager, label: *villager}
    - {kind: token, at: [65, 38.7], radius: 1.3, illustrative: true, icon: villager, label: *villager}
    - {kind: token, at: [55, 38.7], radius: 1.3, illustrative: true, icon: villager, label: *villager}
    - {kind: objective, at: [60, 30], radius: 1.8, fact: elder_saved_by, icon: elder, label: {fr: Ancien, en: Elder}}
    - {kind: fighter, at: [60, 1.5], radius: 1.5, icon: zombie, label: Revenant}
    - {kind: fighter, at: [60, 58.5], radius: 1.5, icon: zombie, label: Revenant}

examples:
  - name: Rescues beat kills
    facts: {revenants_killed: {a: 1, b: 3}, first_revenant_kill: b, elder_saved_by: a, villagers: {a: 3, b: 2}}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 0}, b: {pv: 1, bonus: 100}}
  - name: The Elder does not break a tie on Villagers
    facts: {revenants_killed: {a: 1}, first_revenant_kill: a, elder_saved_by: b, villagers: {a: 2, b: 2}}
    expect: {outcome: draw, a: {pv: 1, bonus: 100}, b: {pv: 1, bonus: 0}}
  - {name: Only six Villagers exist, facts: {villagers: {a: 4, b: 3}}, refused: villagers}
