rounds: 6
goal: {fr: "Détenir les deux yeux à la fin du tour {{rounds}}", en: "Hold both eyes at the end of round {{rounds}}"}
deployment:
  kind: special
  text:
    fr: Noté en secret sur un plan quadrillé en cases de 20 cm
    en: Noted in secret on a map divided into 20 cm squares
mechanics: [carry, secrets]
pieces:
  - {kind: token, count: 2, label: {fr: Pions rouge et vert pour les yeux, en: Red and green tokens for the eyes}}
  - {kind: card, count: 2, label: {fr: Copies du plan quadrillé, en: Copies of the gridded map}}

facts:
  ruby_at_start:
    kind: side
    label: {fr: Rubis au début de l'acte, en: Ruby at the start of the act}
    help: &from_act_1
      fr: Le camp qui détenait cet œil à la fin de l'acte I. Sans effet sur le résultat.
      en: The side that held this eye when Act I ended. It does not affect the result.
  emerald_at_start:
    kind: side
    label: {fr: Émeraude au début de l'acte, en: Emerald at the start of the act}
    help: *from_act_1
  eyes:
    kind: side
    count: 2
    label: {fr: Détenteurs des yeux à la fin de l'acte, en: Holders of the eyes when the act ends}
    help: {fr: Un œil au sol n'est à personne., en: An eye on the ground is nobody's.}
    items:
      - {fr: Rubis (œil droit), en: Ruby (right eye)}
      - {fr: Émeraude (œil gauche), en: Emerald (left eye)}

setup:
  raiders_pa:
    value: 350
    label: {fr: PA des pillards, en: Raiders' AP}
  guardians_pa:
    value: 350
    label: {fr: PA des gardiens, en: Guardians' AP}

result:
  - win: held(eyes) == 2
    text: {fr: "Le camp qui détient les deux yeux à la fin du tour {{rounds}} gagne", en: "The side that holds both eyes at the end of round {{rounds}} wins"}

next:
  page: acte-3
  facts:
    act_2_winner: winner
    ruby_at_start: eyes[1]
    emerald_at_start: eyes[2]

secrets:
  positions:
    label: {fr: Plan de déploiement, en: Deployment map}
    help:
      fr: Avant le déploiement, notez le nom, la position et l'orientation de chaque combattant, et qui porte un œil. Révélez quand les deux plans sont prêts.
      en: Before deployment, note each fighter's name, position and facing, and who carries an eye. Reveal once both maps are ready.

reminders:
  - when: round == 0
    text:
      fr: Chaque camp a 350 PA et note son déploiement en secret. Le perdant du jet de Tactique pose en premier.
      en: Each side has 350 AP and notes its deployment in secret. The loser of the Tactical roll places first.
  - when: round == 0 and ruby_at_start != nobody
    text:
      fr: "Camp qui commence avec le rubis : {ruby_at_start}."
      en: "Side that starts with the ruby: {ruby_at_start}."
  - when: round == 0 and emerald_at_start != nobody
    text:
      fr: "Camp qui commence avec l'émeraude : {emerald_at_start}."
      en: "Side that starts with the emerald: {emerald_at_start}."
  - when: round == 0 and (ruby_at_start == nobody or emerald_at_start == nobody)
    text:
      fr: Chaque œil commence dans le camp qui le détenait à la fin de l'acte I.
      en: Each eye starts with the side that held it when Act I ended.
  - when: round == 1
    text: {fr: Aucune charge ne donne de bonus à ce tour., en: Charges give no bonus this round.}
  - text:
      fr: Deux porteurs ennemis qui ne sont pas au corps à corps avancent l'un vers l'autre d'au moins tout leur MOU.
      en: Two opposing bearers that are not in hand-to-hand combat move towards each other by at least their full MOV.
  - when: round == 6
    text:
      fr: À la fin de ce tour, notez qui détient chaque œil. L'acte III en dépend.
      en: At the end of this round, note who holds each eye. Act III depends on it.

map:
  description:
    fr: La table est quadrillée en cases de 20 cm de côté, de A1 à F3. Il n'y a pas de zone de déploiement ; chaque joueur note en secret où se trouve chacun de ses combattants.
    en: The table is divided into 20 cm squares, from A1 to F3. There are no deployment zones; each player notes in secret where each of their fighters stands.
  objects:
    - {kind: grid, at: [60, 30], size: [120, 60], cell: 20, addresses: true}
    - {kind: fighter, side: raiders, at: [28, 32], radius: 1.5, icon: warrior, label: &raider {fr: Pillard, en: Raider}, illustrative: true}
    - {kind: fighter, side: raiders, at: [52, 48], radius: 1.5, icon: warrior, label: *raider, illustrative: true}
    - {kind: fighter, side: raiders, at: [88, 12], radius: 1.5, icon: warrior, label: *raider, illustrative: true}
    - {kind: fighter, side: guardians, at: [48, 12], radius: 1.5, icon: guardian, label: &guardian {fr: Gardien, en: Guardian}, illustrative: true}
    - {kind: fighter, side: guardians, at: [72, 30], radius: 1.5, icon: guardian, label: *guardian, illustrative: true}
    - {kind: fighter, side: guardians, at: [108, 50], radius: 1.5, icon: guardian, label: *guardian, illustrative: true}
    - {kind: measure, from: [0, 50], to: [20, 50]}

examples:
  - name: The guardians take both eyes back
    facts: {ruby_at_start: raiders, emerald_at_start: raiders, eyes: [guardians, guardians]}
    expect: {winner: guardians, setup: {raiders_pa: 350, guardians_pa: 350}}
  - name: One eye each
    facts: {eyes: [raiders, guardians]}
    expect: {outcome: draw}
  - name: One eye held and one on the ground
    facts: {eyes: [raiders, null]}
    expect: {outcome: draw}
