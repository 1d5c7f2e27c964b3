author: Jugger (Les Studios du Dragon Rose)
goal:
  fr: Détruire les deux statuettes adverses et abattre leurs gardiens secrets
  en: Destroy both enemy statuettes and bring down their secret guardians
deployment:
  kind: special
  text: {fr: "Deux zones opposées de {{depth}} cm", en: "Two facing zones {{depth}} cm deep"}
length:
  fr: Jusqu'à la destruction des deux statuettes d'un camp
  en: Until both statuettes of one side are destroyed
mechanics: [secrets]
pieces:
  - {kind: scenery, count: 4, label: {fr: Statuettes (des jetons suffisent), en: Statuettes (markers will do)}}

facts:
  statuettes_destroyed:
    kind: count
    each: true
    max: 2
    label: {fr: Statuettes adverses détruites, en: Enemy statuettes destroyed}
  guardians_killed:
    kind: count
    each: true
    max: 2
    label: {fr: Gardiens adverses comptés comme pertes, en: Enemy guardians counted as losses}
    help:
      fr: À remplir en fin de partie, une fois les gardiens révélés.
      en: Fill this in at the end of the game, once the guardians are revealed.
values:
  game_over: anyone(statuettes_destroyed == 2)
score:
  - track: pv
    points: 2
    per: statuettes_destroyed
    text:
      fr: Par statuette détruite dans la zone de déploiement adverse
      en: For each statuette destroyed in the enemy deployment zone
  - track: pv
    when: game_over
    per: guardians_killed
    text:
      fr: En fin de partie, par gardien adverse qui compte comme une perte
      en: At the end of the game, for each enemy guardian that counts as a loss
result:
  - undecided: not game_over
    text:
      fr: La partie continue tant que chaque camp a une statuette debout.
      en: Play goes on while each side has a statuette standing.
  - most: pv
    text:
      fr: Le plus haut total de PV l'emporte.
      en: The higher VP total wins.

secrets:
  guardians:
    label: {fr: Vos deux gardiens, en: Your two guardians}
    help:
      fr: Après le déploiement, notez deux de vos figurines de rang 1 ou 2, hors Personnages. Révélez-les quand un camp a perdu ses deux statuettes.
      en: After deployment, note two of your figures of rank 1 or 2 that are not Characters. Reveal them when one side has lost both its statuettes.
reminders:
  - when: round == 0
    text:
      fr: Après le déploiement, notez chacun vos deux gardiens en secret.
      en: After deployment, each player secretly notes two guardians.
  - text:
      fr: Dès qu'un camp a perdu ses deux statuettes, arrêtez la partie et révélez les gardiens.
      en: As soon as one side has lost both its statuettes, stop the game and reveal the guardians.
aids:
  strike:
    title: {fr: Frapper une statuette, en: Striking a statuette}
    help:
      fr: Impossible tant qu'un ennemi est au contact de l'attaquant.
      en: Not allowed while an enemy is in contact with the attacker.
    dice: 0
    ask:
      strength: {kind: count, default: 6, label: {fr: FOR de l'attaquant, en: Attacker's STR}}
    results:
      - text:
          fr: "Seuil de blessure {strength - 6} (FOR moins RES 6). Chaque blessure retire 1 des 5 PS ; Sonné est sans effet."
          en: "Wound threshold {strength - 6} (STR minus RES 6). Each wound removes 1 of the 5 SP; Stunned has no effect."

examples:
  - name: Guardians do not score before the end
    facts: {statuettes_destroyed: {a: 1, b: 1}, guardians_killed: {a: 2}}
    expect: {outcome: undecided, a: {pv: 2}, b: {pv: 2}}
  - name: Two guardians make up for a statuette
    facts: {statuettes_destroyed: {a: 1, b: 2}, guardians_killed: {a: 2, b: 0}}
    expect: {outcome: draw, a: {pv: 4}, b: {pv: 4}}
  - name: Both statuettes and one guardian
    facts: {statuettes_destroyed: {a: 2}, guardians_killed: {a: 1, b: 2}}
    expect: {outcome: win, winner: a, a: {pv: 5}, b: {pv: 2}}
  - {aid: strike, facts: {strength: 9}, says: Wound threshold 3}

map:
  description:
    fr: Une table de 75 × 75 cm, avec une zone de déploiement de {{depth}} cm en haut et une autre en bas. Une statuette occupe chaque coin, à 10 cm des deux bords. Chaque zone en contient donc deux.
    en: A 75 × 75 cm table, with a {{depth}} cm deployment zone at the top and another at the bottom. A statuette stands in each corner, 10 cm from both edges. Each zone therefore holds two.
  objects:
    - use: deployment_zones
    - {kind: measure, from: [65, 0], to: [65, 10]}
    - {kind: measure, from: [65, 15], to: [75, 15]}
    - {kind: objective, at: [10, 10], radius: 1.5, icon: idol, label: {fr: Statuette (5 PS et RES 6), en: Statuette (5 SP and RES 6)}}
    - {kind: objective, at: [65, 10], radius: 1.5, icon: idol, label: {fr: Statuette (5 PS et RES 6), en: Statuette (5 SP and RES 6)}}
    - {kind: objective, at: [10, 65], radius: 1.5, icon: idol, label: {fr: Statuette (5 PS et RES 6), en: Statuette (5 SP and RES 6)}}
    - {kind: objective, at: [65, 65], radius: 1.5, icon: idol, label: {fr: Statuette (5 PS et RES 6), en: Statuette (5 SP and RES 6)}}
