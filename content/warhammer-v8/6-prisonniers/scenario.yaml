goal: {fr: Détenir plus de prisonniers que l'adversaire, en: Hold more prisoners than the enemy}
deployment:
  kind: long_edges
  text: {fr: À 12 ps ou plus de la ligne médiane, en: At least 12 inches from the centre line}
length: {fr: "{{rounds}} tours", en: "{{rounds}} turns"}
mechanics: [carry]
pieces:
  - {kind: token, count: 6, label: {fr: Pions pour les prisonniers, en: Tokens for the prisoners}}
  - {kind: scenery, label: {fr: Décors ordinaires, en: Ordinary scenery}}

facts:
  prisoners:
    kind: count
    each: true
    max: 6
    total: 6
    label: {fr: Prisonniers détenus en fin de partie, en: Prisoners held at the end}
  banner_in_enemy_zone: from_pack

score:
  - track: secondary
    when: banner_in_enemy_zone
    text:
      fr: Avoir dans la zone de déploiement ennemie une unité qui a un rang et une bannière
      en: Have a unit with a rank and a standard in the enemy deployment zone

headline: {label: {fr: Prisonniers, en: Prisoners held}, one: {fr: Prisonnier, en: Prisoner held}}

result:
  - most: prisoners
    text: {fr: Le camp qui détient le plus de prisonniers gagne, en: The side that holds the most prisoners wins}
  - draw: prisoners == enemy.prisoners
    text:
      fr: Il y a égalité si les deux camps en détiennent autant, ou aucun
      en: It is a draw if both sides hold the same number, or none

reminders:
  - when: round == 0
    text:
      fr: Notez qui finit son déploiement le premier. Il a +1 au jet du premier tour.
      en: Note who finishes deploying first. They add 1 to the roll for the first turn.
  - when: round == 0
    text:
      fr: Posez les six prisonniers à tour de rôle, à plus de 6 ps des unités et à plus de 12 ps des bords et les uns des autres.
      en: Take turns to place the six prisoners, more than 6 inches from units and more than 12 inches from the edges and each other.
  - text:
      fr: Au début de chaque phase de mouvement, chaque prisonnier libre parcourt 2d6 ps dans une direction aléatoire.
      en: At the start of every Movement phase, each loose prisoner moves 2d6 inches in a random direction.
  - text:
      fr: Une unité qui fuit ou perd un corps à corps lâche ses prisonniers à 1 ps, dans une direction aléatoire.
      en: A unit that flees or loses a close combat drops its prisoners 1 inch away, in a random direction.
aids:
  first_turn: from_pack
  wander:
    title: {fr: Déplacement d'un prisonnier, en: Moving a prisoner}
    help: {fr: Tirez la direction au hasard sur la table., en: Pick the direction at random on the table.}
    dice: 2
    results:
      - text:
          fr: Le prisonnier parcourt {roll} ps
          en: The prisoner moves {roll} inches

map:
  description:
    fr: Les zones de déploiement longent les grands bords et s'arrêtent à 12 ps de la ligne médiane. Les joueurs posent six prisonniers à plus de 12 ps des bords et les uns des autres, et à plus de 6 ps de toute unité.
    en: The deployment zones run along the long edges and stop 12 inches from the centre line. The players place six prisoners more than 12 inches from the edges and from each other, and more than 6 inches from any unit.
  objects:
    - use: facing_zones
    - {kind: zone, at: [36, 24], size: [48, 24], label: {fr: Zone de pose des prisonniers, en: Where prisoners may be placed}}
    - use: centre_line
    - {kind: token, radius: 1, count: 3, along: [[20, 16.5], [52, 16.5]], icon: prisoner, label: &prisoner {fr: Prisonnier, en: Prisoner}, illustrative: true}
    - {kind: token, radius: 1, count: 3, along: [[20, 31.5], [52, 31.5]], icon: prisoner, label: *prisoner, illustrative: true}
    - {kind: fighter, side: a, at: [52, 7], size: [8, 3], label: {fr: Unité déployée, en: Deployed unit}, illustrative: true}
    - {kind: measure, from: [52, 8.5], to: [52, 15.5], text: {fr: "> 6 ps", en: "> 6 in"}}
    - {kind: measure, from: [37, 31.5], to: [51, 31.5], text: {fr: "> 12 ps", en: "> 12 in"}}
    - {kind: measure, from: [0, 19], to: [12, 19]}

examples:
  - name: One prisoner is enough
    facts: {prisoners: {a: 0, b: 1}, banner_in_enemy_zone: {a: true}}
    expect: {winner: b, a: {secondary: 1}, b: {secondary: 0}}
  - name: The secondary objective does not break a tie
    facts: {prisoners: {a: 3, b: 3}, banner_in_enemy_zone: {b: true}}
    expect: {outcome: draw, a: {secondary: 0}, b: {secondary: 1}}
  - {facts: {prisoners: {a: 4, b: 3}}, refused: prisoners}
  - {aid: wander, dice: [3, 4], says: 7 inches}
