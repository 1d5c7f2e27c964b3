goal:
  fr: Le camp du centre doit sortir les deux yeux de la table, l'autre n'en laisser sortir aucun
  en: The side in the centre must get both eyes off the table, and the other must let neither out
deployment:
  kind: special
  text:
    fr: Un camp groupé au centre, l'autre à 20 cm ou moins des bords
    en: One side huddled in the centre, the other within 20 cm of the edges
length: {fr: Illimitée, en: Unlimited}
mechanics: [carry, secrets]
pieces:
  - {kind: token, count: 2, label: {fr: Pions rouge et vert pour les yeux, en: Red and green tokens for the eyes}}

facts:
  act_2_winner:
    kind: side
    label: {fr: Vainqueur de l'acte II, en: Winner of Act II}
    help:
      fr: Il se déploie au centre. Après un match nul, ne choisissez personne ; les pillards sont alors au centre.
      en: That side deploys in the centre. After a draw, choose nobody; the raiders are then in the centre.
  ruby_at_start:
    kind: side
    label: {fr: Rubis au début de l'acte, en: Ruby at the start of the act}
    help: &from_act_2
      fr: Le camp qui détenait cet œil à la fin de l'acte II. Utile seulement après un match nul.
      en: The side that held this eye when Act II ended. It is needed only after a draw.
  emerald_at_start:
    kind: side
    label: {fr: Émeraude au début de l'acte, en: Emerald at the start of the act}
    help: *from_act_2
  eyes_out:
    kind: count
    max: 2
    label: {fr: Yeux sortis de la table, en: Eyes taken off the table}
  finished:
    kind: flag
    label: {fr: Partie terminée, en: Game over}
    help: {fr: Le camp du centre ne peut plus sortir aucun œil., en: The side in the centre can get no more eyes out.}

setup:
  raiders_pa:
    value: if(act_2_winner == guardians, 400, 300)
    label: {fr: PA des pillards, en: Raiders' AP}
  guardians_pa:
    value: if(act_2_winner == guardians, 300, 400)
    label: {fr: PA des gardiens, en: Guardians' AP}

values:
  in_centre: if(act_2_winner == guardians, guardians, raiders)
  around_them: if(act_2_winner == guardians, raiders, guardians)

refuse:
  - when: act_2_winner != nobody and ruby_at_start != nobody and ruby_at_start != act_2_winner
    fact: ruby_at_start
    text: &winner_has_both {fr: Le vainqueur de l'acte II détient les deux yeux., en: The winner of Act II holds both eyes.}
  - when: act_2_winner != nobody and emerald_at_start != nobody and emerald_at_start != act_2_winner
    fact: emerald_at_start
    text: *winner_has_both
  - when: act_2_winner == nobody and ruby_at_start != nobody and ruby_at_start == emerald_at_start
    fact: act_2_winner
    text: {fr: Le camp qui détient les deux yeux a gagné l'acte II., en: The side that holds both eyes won Act II.}

result:
  - win: me == in_centre and eyes_out == 2
    text: {fr: Le camp du centre gagne dès que les deux yeux sont sortis, en: The side in the centre wins as soon as both eyes are out}
  - undecided: not finished
    text: {fr: La partie continue tant que le camp du centre peut encore sortir un œil, en: The game goes on while the side in the centre can still get an eye out}
  - draw: eyes_out == 1
    text: {fr: Il y a match nul si un seul œil est sorti, en: It is a draw if just one eye is out}
  - win: me == around_them
    text: {fr: Le camp qui encercle gagne si aucun œil n'est sorti, en: The surrounding side wins if no eye is out}

secrets:
  bearers:
    label: {fr: Porteurs des yeux dissimulés, en: Bearers of the hidden eyes}
    help:
      fr: Pour le camp du centre seulement. Notez les porteurs au déploiement et révélez-les quand vous voulez. Un œil dissimulé ne donne aucun bonus.
      en: For the side in the centre only. Note the bearers at deployment and reveal them whenever you like. A hidden eye gives no bonus.

reminders:
  - when: round == 0
    text:
      fr: "{in_centre} : 300 PA, au centre, socle contre socle."
      en: "{in_centre}: 300 AP, deployed in the centre, base to base."
  - when: round == 0
    text:
      fr: "{around_them} : 400 PA, à 20 cm ou moins des bords."
      en: "{around_them}: 400 AP, deployed within 20 cm of the edges."
  - when: round == 0 and act_2_winner != nobody
    text:
      fr: "Camp qui commence avec les deux yeux et peut les dissimuler : {act_2_winner}."
      en: "Side that starts with both eyes and may hide them: {act_2_winner}."
  - when: round == 0 and act_2_winner == nobody and ruby_at_start != nobody
    text:
      fr: "Camp qui commence avec le rubis : {ruby_at_start}."
      en: "Side that starts with the ruby: {ruby_at_start}."
  - when: round == 0 and act_2_winner == nobody and emerald_at_start != nobody
    text:
      fr: "Camp qui commence avec l'émeraude : {emerald_at_start}."
      en: "Side that starts with the emerald: {emerald_at_start}."
  - when: round == 0 and act_2_winner == nobody and ruby_at_start == nobody
    text:
      fr: Si personne ne détenait le rubis à la fin de l'acte II, posez-le au centre de la table.
      en: If nobody held the ruby when Act II ended, put it at the centre of the table.
  - when: round == 0 and act_2_winner == nobody and emerald_at_start == nobody
    text:
      fr: Si personne ne détenait l'émeraude à la fin de l'acte II, posez-la au centre de la table.
      en: If nobody held the emerald when Act II ended, put it at the centre of the table.
  - text:
      fr: Un œil dissimulé ne donne aucun bonus. Son porteur peut être révélé à tout moment.
      en: A hidden eye gives no bonus. Its bearer may be revealed at any time.

# Either side may be in the centre, so the areas carry no side's colour.
map:
  description:
    fr: Le vainqueur de l'acte II, ou les pillards après un match nul, forme un groupe compact au centre de la table. L'autre camp l'encercle depuis une bande de 20 cm qui longe les quatre bords.
    en: The winner of Act II, or the raiders after a draw, forms a tight group at the centre of the table. The other side surrounds it from a 20 cm strip along all four edges.
  objects:
    # One outline goes round the table and back along the inside. Its join lies under the first measure.
    - kind: zone
      points: [[0, 30], [0, 0], [120, 0], [120, 60], [0, 60], [0, 30], [20, 30], [20, 40], [100, 40], [100, 20], [20, 20], [20, 30]]
      label: {fr: Déploiement du camp qui encercle (400 PA), en: Deployment of the surrounding side (400 AP)}
    - {kind: objective, at: [60, 30], radius: 5, icon: swords, label: {fr: Groupe compact du camp du centre (300 PA), en: Huddle of the side in the centre (300 AP)}, illustrative: true}
    - {kind: measure, from: [0, 30], to: [20, 30]}
    - {kind: measure, from: [40, 0], to: [40, 20]}

examples:
  - name: The guardians won Act II and break out with both eyes
    facts: {act_2_winner: guardians, eyes_out: 2}
    expect: {winner: guardians, setup: {raiders_pa: 400, guardians_pa: 300}}
  - name: After a draw the raiders are in the centre and get nothing out
    facts: {ruby_at_start: raiders, emerald_at_start: guardians, finished: true}
    expect: {winner: guardians, setup: {raiders_pa: 300, guardians_pa: 400}}
  - name: One eye out at the end
    facts: {act_2_winner: raiders, eyes_out: 1, finished: true}
    expect: {outcome: draw}
  - name: One eye out while play goes on
    facts: {act_2_winner: raiders, eyes_out: 1}
    expect: {outcome: undecided}
  - {facts: {act_2_winner: raiders, ruby_at_start: guardians}, refused: ruby_at_start}
