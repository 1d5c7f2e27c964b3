author: Jugger (Les Studios du Dragon Rose)
goal:
  fr: Garder des gemmes dans sa zone de déploiement pour atteindre 5 PV le premier
  en: Keep gems in your deployment zone to reach 5 VP first
deployment:
  kind: special
  text: {fr: "Deux zones opposées de {{depth}} cm", en: "Two facing zones {{depth}} cm deep"}
length:
  fr: Jusqu'à ce qu'un joueur ait 5 PV
  en: Until a player has 5 VP
mechanics: [carry]
pieces:
  - {kind: token, count: 3, label: {fr: Gemmes, en: Gems}}

facts:
  gems_home:
    kind: count
    each: true
    list: true
    max: 3
    item: {fr: Tour, en: Round}
    label: {fr: Gemmes dans sa zone en fin de tour, en: Gems in own zone at the end of the round}
    help:
      fr: Comptez les gemmes portées comme celles au sol.
      en: Count carried gems as well as those on the ground.
values:
  rounds_entered: length(gems_home)
  reached_five: position(running(gems_home) >= 5)
refuse:
  - when: any(total(gems_home) > 3)
    fact: gems_home
    text:
      fr: Il n'y a que 3 gemmes à répartir entre les deux zones à chaque tour.
      en: There are only 3 gems to share between the two zones in any round.
  - when: reached_five > 0 and max(rounds_entered, enemy.rounds_entered) > reached_five
    fact: gems_home
    text:
      fr: La partie s'arrête au tour où un joueur atteint 5 PV. Retirez les tours suivants.
      en: The game stops in the round when a player reaches 5 VP. Remove the later rounds.
score:
  - track: pv
    each_round: gems_home
    text:
      fr: Par gemme dans sa propre zone de déploiement, à chaque fin de tour
      en: For each gem in your own deployment zone, at the end of every round
result:
  - undecided: everyone(pv < 5)
    text:
      fr: La partie continue tant que personne n'a 5 PV.
      en: Play goes on until somebody has 5 VP.
  - most: pv
    text:
      fr: Le premier à 5 PV ou plus gagne. Si les deux y arrivent au même tour, le plus haut total l'emporte.
      en: The first to 5 VP or more wins. If both get there in the same round, the higher total wins.

reminders:
  - when: round == 0
    text:
      fr: Posez les gemmes avant les décors, et laissez-les accessibles.
      en: Place the gems before the scenery, and keep them within reach.
  - text:
      fr: Un porteur de gemme a Conscience. Il ne vole pas, ne reste pas caché et ne dépasse pas MOU × 2 dans le tour.
      en: A gem carrier has Consciousness. It cannot fly, stay hidden or move more than MOV × 2 in the round.
  - text:
      fr: En fin de tour, notez les gemmes présentes dans chaque zone de déploiement.
      en: At the end of the round, note the gems in each deployment zone.

examples:
  - name: Four points are not enough
    facts: {gems_home: {a: [0, 2, 2], b: [0, 1, 1]}}
    expect: {outcome: undecided, a: {pv: 4}, b: {pv: 2}}
  - name: Both reach five and the higher total wins
    facts: {gems_home: {a: [1, 1, 2, 1], b: [1, 2, 1, 2]}}
    expect: {outcome: win, winner: b, a: {pv: 5}, b: {pv: 6}}
  - name: Both reach exactly five
    facts: {gems_home: {a: [1, 1, 1, 1, 1], b: [0, 1, 1, 1, 2]}}
    expect: {outcome: draw, a: {pv: 5}, b: {pv: 5}}
  - name: Four gems in one round
    facts: {gems_home: {a: [0, 2], b: [1, 2]}}
    refused: gems_home
  - name: A round after the opponent has won
    facts: {gems_home: {a: [2, 3], b: [0, 0, 1]}}
    refused: gems_home

map:
  description:
    fr: Une table de 75 × 75 cm, avec une zone de déploiement de {{depth}} cm en haut et une autre en bas. Trois gemmes sont sur la ligne médiane, à mi-chemin des deux zones. L'une est au centre, les autres à 10 cm des bords gauche et droit.
    en: A 75 × 75 cm table, with a {{depth}} cm deployment zone at the top and another at the bottom. Three gems lie on the centre line, midway between the zones. One is at the centre, the others 10 cm from the left and right edges.
  objects:
    - use: deployment_zones
    - {kind: line, from: [0, 37.5], to: [75, 37.5], label: {fr: Ligne médiane, en: Centre line}}
    - {kind: token, at: [10, 37.5], radius: 1.5, icon: gem, label: {fr: Gemme, en: Gem}}
    - {kind: token, at: [37.5, 37.5], radius: 1.5, icon: gem, label: {fr: Gemme, en: Gem}}
    - {kind: token, at: [65, 37.5], radius: 1.5, icon: gem, label: {fr: Gemme, en: Gem}}
    - {kind: measure, from: [0, 44], to: [10, 44]}
    - {kind: measure, from: [65, 44], to: [75, 44]}
