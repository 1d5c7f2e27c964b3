author: Davide Michelotti (CDRI)
goal:
  fr: Incendier la maison adverse, préserver la sienne et contrôler la tour
  en: Burn the enemy house, keep yours safe and control the tower
deployment:
  kind: long_edges
  text: {fr: "À {{depth}} cm ou moins du grand bord", en: "Within {{depth}} cm of the long edge"}
mechanics: [control, carry, secrets]
pieces:
  - {kind: card, count: 3, label: {fr: Cartes pour la tour et les maisons, en: Cards for the tower and the houses}}
  - {kind: token, count: 2, label: Torches}
  - {kind: counter, label: {fr: Compteurs Feu, en: Fire counters}}

facts:
  tower:
    kind: control
    label: {fr: La tour, en: The tower}
    help:
      fr: Comptez les combattants entièrement à 10 cm ou moins de son centre.
      en: Count the fighters wholly within 10 cm of its centre.
  house_fire:
    kind: count
    each: true
    label: {fr: Compteurs Feu sur sa propre maison, en: Fire counters on own house}
  torch:
    kind: choice
    each: true
    label: {fr: Sa torche en fin de partie, en: Own torch at the end}
    choices:
      carried: {fr: Portée, en: Carried}
      dropped: {fr: Au sol, en: On the ground}

score:
  - track: pv
    when: tower == me
    text:
      fr: Contrôler la tour (dans un rayon de 10 cm depuis son centre)
      en: Control the tower (within 10 cm of its centre)
  - track: pv
    when: enemy.house_fire > 0
    text:
      fr: Finir la partie avec un compteur Feu ou plus sur la maison adverse
      en: End the game with one or more Fire counters on the enemy house
  - track: pv
    when: house_fire == 0
    nobody_if_both: true
    text:
      fr: Finir la partie sans compteur Feu sur sa maison (personne ne marque si aucune maison ne brûle)
      en: End the game with no Fire counter on your house (nobody scores if neither house is burning)
  - track: bonus
    points: 50
    when: torch == carried
    text: {fr: Porter sa torche en fin de partie, en: Carry your torch at the end of the game}
  - track: bonus
    points: 50
    when: enemy.torch == dropped
    text: {fr: La torche adverse est au sol en fin de partie, en: The enemy torch is on the ground at the end of the game}

secrets:
  torch:
    label: {fr: Porteur de la torche, en: Torchbearer}
    help:
      fr: Notez-le avant le déploiement. Révélez-le s'il meurt, est retiré du jeu ou incendie la maison adverse, et au plus tard à la fin du tour 2.
      en: Note it before deployment. Reveal it if it dies, is removed from play or sets fire to the enemy house, and at the end of round 2 at the latest.

reminders:
  - when: round == 0
    text:
      fr: Avant le déploiement, chaque joueur note en secret son porteur de torche.
      en: Before deployment, each player secretly notes their torchbearer.
  - when: round == 2
    text:
      fr: Révélez les porteurs de torche à la fin de ce tour.
      en: Reveal the torchbearers at the end of this round.
  - text:
      fr: En phase d'entretien, ajoutez un compteur Feu à chaque maison qui brûle, puis comptez les Puissances à son contact.
      en: In the maintenance phase, add one Fire counter to each burning house, then count the Force in contact with it.

aids:
  fire:
    title: {fr: Compteurs Feu en phase d'entretien, en: Fire counters in the maintenance phase}
    help:
      fr: Comptez les combattants au contact de la maison, sauf ceux en déroute et les invoqués qui ne sont pas du peuple de l'armée.
      en: Count the fighters in contact with the house, except those in rout and summoned ones that are not of the army's people.
    ask:
      counters: {kind: count, default: 1, label: {fr: Compteurs Feu sur la maison, en: Fire counters on the house}}
      adding: {kind: count, label: {fr: Puissance qui attise le feu, en: Force feeding the fire}}
      removing: {kind: count, label: {fr: Puissance qui combat le feu, en: Force fighting the fire}}
    values:
      remaining: counters + 1 + adding - removing
    results:
      - when: counters == 0
        text:
          fr: La maison ne brûle pas. Seule la torche peut l'allumer.
          en: The house is not burning. Only the torch can light it.
      - when: remaining <= 0
        text:
          fr: Le feu est éteint. Retirez tous les compteurs.
          en: The fire is out. Remove all the counters.
      - text:
          fr: "La maison brûle toujours. Son total de compteurs Feu est de {remaining}."
          en: "The house is still burning. Its Fire counters now total {remaining}."

map:
  description:
    fr: La tour est au centre, dans une zone de 10 cm de rayon. Les deux maisons occupent des coins opposés, à 10 cm du grand bord et à 20 cm du petit. Les zones de déploiement s'étendent sur {{depth}} cm depuis chaque grand bord.
    en: The tower stands at the centre, in a zone with a 10 cm radius. The two houses are in opposite corners, 10 cm from the long edge and 20 cm from the short one. The deployment zones reach {{depth}} cm from each long edge.
  objects:
    - {kind: deployment, side: a, edge: top, depth: 10}
    - {kind: deployment, side: b, edge: bottom, depth: 10}
    - {kind: zone, at: [60, 30], radius: 10, fact: tower, label: {fr: Zone de contrôle de la tour (10 cm de rayon), en: Control zone of the tower (10 cm radius)}}
    - {kind: scenery, at: [60, 30], size: [8.6, 5.4], icon: tower, label: {fr: Tour, en: Tower}}
    - {kind: objective, at: [24.3, 12.7], size: [8.6, 5.4], tag: A, icon: house, label: &house {fr: Maison du joueur A ou B, en: House of player A or B}}
    - {kind: objective, at: [95.7, 47.3], size: [8.6, 5.4], tag: B, icon: house, label: *house}
    - {kind: measure, from: [100, 45], to: [120, 45]}
    - {kind: measure, from: [0, 15.4], to: [20, 15.4]}

examples:
  - name: One burning house outweighs the tower
    facts: {tower: b, house_fire: {b: 3}, torch: {a: carried, b: dropped}}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 100}, b: {pv: 1, bonus: 0}}
  - name: With no fire, nobody scores for a safe house
    facts: {tower: b}
    expect: {outcome: win, winner: b, a: {pv: 0, bonus: 50}, b: {pv: 1, bonus: 50}}
  - {name: The fire spreads before it is fought, aid: fire, facts: {counters: 2, removing: 2}, says: now total 1}
  - {name: Enough Force puts it out, aid: fire, facts: {counters: 1, adding: 1, removing: 3}, says: The fire is out}
  - {name: Force alone lights nothing, aid: fire, facts: {counters: 0, adding: 3}, says: not burning}
