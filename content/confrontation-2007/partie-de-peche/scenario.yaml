author: UKCORD
goal:
  fr: Pêcher le premier dans la mare adverse, porter le plus de diamants et contrôler le plus de mares
  en: Fish the enemy pond first, carry the most diamonds and control the most ponds
deployment:
  kind: short_edges
  text: {fr: "À {{depth}} cm ou moins du petit bord", en: "Within {{depth}} cm of the short edge"}
mechanics: [control, carry]
pieces:
  - {kind: card, count: 2 * size(ponds), label: {fr: Cartes pour les mares, en: Cards for the ponds}}
  - {kind: token, count: diamond_stock, label: {fr: Diamants, en: Diamonds}}

facts:
  ponds:
    kind: control
    count: 3
    label: {fr: Mares, en: Ponds}
    help:
      fr: Comptez les combattants dont le socle est entièrement sur les cartes de la mare.
      en: Count the fighters whose base is wholly on the pond's cards.
    items:
      - {fr: Mare 1 (côté A), en: Pond 1 (A's side)}
      - {fr: Mare 2 (centre), en: Pond 2 (centre)}
      - {fr: Mare 3 (côté B), en: Pond 3 (B's side)}
  diamonds:
    kind: count
    each: true
    total: diamond_stock
    label: {fr: Diamants portés, en: Diamonds carried}
    help: {fr: Les diamants au sol ne comptent pas., en: Diamonds on the ground do not count.}
  enemy_pond_round:
    kind: round
    each: true
    label: {fr: Tour du premier diamant dans la mare adverse, en: Round of the first diamond from the enemy pond}
  commander: from_pack

values:
  diamond_stock: "{{rounds}} * size(ponds)" # one a round from each pond

score:
  - track: pv
    when: first(enemy_pond_round)
    text:
      fr: Être le premier à trouver un diamant dans la mare de la zone de déploiement adverse (personne ne marque si les deux joueurs y parviennent au même tour)
      en: Be the first to find a diamond in the pond of the enemy deployment zone (nobody scores if both players do so in the same round)
  - track: pv
    when: most(diamonds)
    text: {fr: Porter le plus de diamants en fin de partie, en: Carry the most diamonds at the end of the game}
  - track: pv
    when: most(held(ponds))
    text: {fr: Contrôler le plus de mares en fin de partie, en: Control the most ponds at the end of the game}
  - track: bonus
    points: 40
    when: enemy.commander_killed
    text: {fr: Avoir tué le Commandeur adverse, en: Kill the enemy Commander}
  - track: bonus
    points: 20
    per: held(ponds)
    text: {fr: Par mare contrôlée, en: Per pond controlled}

reminders:
  - text:
      fr: En phase d'entretien, cherchez dans chaque mare, en commençant par le vainqueur du jet de Tactique. Notez le tour du premier diamant tiré de la mare adverse.
      en: In the maintenance phase, search each pond, starting with the winner of the Tactical roll. Note the round of the first diamond from the enemy pond.

aids:
  search:
    title: {fr: Chercher dans une mare, en: Search a pond}
    help:
      fr: Indiquez 0 pour un joueur absent de la mare. Les invoqués ne comptent que s'ils sont du peuple de l'armée.
      en: Enter 0 for a player with nobody in the pond. Summoned fighters count only if they are of the army's people.
    ask:
      first_power: {kind: count, label: {fr: Puissance du vainqueur du jet de Tactique, en: Force of the Tactical roll's winner}}
      second_power: {kind: count, label: {fr: Puissance de son adversaire, en: Force of their opponent}}
    dice: 2
    dice_labels:
      - {fr: Dé du vainqueur du jet de Tactique, en: Die of the Tactical roll's winner}
      - {fr: Dé de son adversaire, en: Die of their opponent}
    results:
      - when: die[1] <= first_power
        text:
          fr: Le vainqueur du jet de Tactique trouve le diamant. Son adversaire ne cherche pas.
          en: The winner of the Tactical roll finds the diamond. Their opponent does not search.
      - when: die[2] <= second_power
        text:
          fr: Le perdant du jet de Tactique trouve le diamant.
          en: The loser of the Tactical roll finds the diamond.
      - text:
          fr: Aucun diamant dans cette mare ce tour-ci.
          en: No diamond from this pond this round.

map:
  description:
    fr: Les {{size ponds}} mares sont alignées à intervalles égaux sur le grand axe de la table, les plus éloignées du centre à 15,7 cm des petits bords. Les zones de déploiement s'étendent sur {{depth}} cm depuis les petits bords.
    en: The {{size ponds}} ponds are evenly spaced along the table's long axis, the outermost 15.7 cm from the short edges. The deployment zones reach {{depth}} cm from the short edges.
  objects:
    - {kind: deployment, side: a, edge: left, depth: 35}
    - {kind: deployment, side: b, edge: right, depth: 35}
    - {kind: water, at: [20, 30], size: [8.6, 10.8], tag: "1", fact: ponds.0, texture: water, icon: fish, label: &pond {fr: Mare (deux cartes), en: Pond (two cards)}}
    - {kind: water, at: [60, 30], size: [8.6, 10.8], tag: "2", fact: ponds.1, texture: water, icon: fish, label: *pond}
    - {kind: water, at: [100, 30], size: [8.6, 10.8], tag: "3", fact: ponds.2, texture: water, icon: fish, label: *pond}
    - {kind: measure, from: [0, 21], to: [15.7, 21]}

examples:
  - name: The same round in both enemy ponds gives that VP to nobody
    facts: {ponds: [a, a, b], diamonds: {a: 3, b: 4}, enemy_pond_round: {a: 4, b: 4}, commander: {b: killed}}
    expect: {outcome: draw, a: {pv: 1, bonus: 80}, b: {pv: 1, bonus: 20}}
  - {name: Nineteen diamonds, facts: {diamonds: {a: 10, b: 9}}, refused: diamonds}
  - {name: First pond of the source, aid: search, facts: {first_power: 1, second_power: 2}, dice: [3, 4], says: No diamond}
  # The second die would succeed, but Dirz may not search.
  - {name: Second pond of the source, aid: search, facts: {first_power: 4, second_power: 5}, dice: [1, 1], says: The winner of the Tactical roll finds}
  - {name: Third pond of the source, aid: search, facts: {first_power: 3, second_power: 4}, dice: [4, 2], says: The loser of the Tactical roll finds}
