goal:
  fr: Les pillards doivent sortir les deux yeux de la grotte, les gardiens les en empêcher
  en: The raiders must get both eyes out of the cave, and the guardians must stop them
deployment:
  kind: special
  text:
    fr: Pillards dans un carré de 20 cm autour de l'idole, gardiens sur les côtés
    en: Raiders in a 20 cm square around the idol, guardians at the sides
length: {fr: Illimitée, en: Unlimited}
mechanics: [carry, neutrals]
pieces:
  - {kind: figure, count: 1, label: {fr: Figurine de Grande Taille pour l'idole, en: Large figure for the idol}}
  - {kind: token, count: 2, label: {fr: Pions rouge et vert pour les yeux, en: Red and green tokens for the eyes}}
  - {kind: scenery, label: {fr: Tables de banquet de 10 × 4 cm, en: Banquet tables of 10 × 4 cm}}

facts:
  eyes_out:
    kind: count
    max: 2
    label: {fr: Yeux sortis de la grotte par les pillards, en: Eyes taken out of the cave by the raiders}
  no_raiders_in_cave:
    kind: flag
    label: {fr: Plus aucun pillard dans la grotte, en: No raider left in the cave}
    help: {fr: Tous sont sortis ou éliminés., en: All have left or been eliminated.}
  eyes:
    kind: side
    count: 2
    label: {fr: Détenteurs des yeux à la fin de l'acte, en: Holders of the eyes when the act ends}
    help:
      fr: Pour préparer l'acte II. Utile seulement si un seul œil est sorti ; celui qui reste dans la grotte revient aux gardiens.
      en: This sets up Act II. It is needed only if just one eye is out; the one left in the cave goes to the guardians.
    items:
      - {fr: Rubis (œil droit), en: Ruby (right eye)}
      - {fr: Émeraude (œil gauche), en: Emerald (left eye)}

setup:
  raiders_pa:
    value: 300
    label: {fr: PA des pillards, en: Raiders' AP}
  guardians_pa:
    value: 300
    label: {fr: PA des gardiens, en: Guardians' AP}

values:
  # With one eye out each side has one, so naming either holder settles both.
  ruby_taken: eyes_out == 2 or (eyes_out == 1 and (eyes[1] == raiders or eyes[2] == guardians))
  emerald_taken: eyes_out == 2 or (eyes_out == 1 and (eyes[2] == raiders or eyes[1] == guardians))
  holders_unknown: eyes_out == 1 and eyes[1] == nobody and eyes[2] == nobody

refuse:
  - when: count(eyes == guardians) + eyes_out > 2
    fact: eyes
    text:
      fr: Les gardiens ne peuvent pas détenir un œil que les pillards ont sorti.
      en: The guardians cannot hold an eye that the raiders took out.
  - when: no_raiders_in_cave and count(eyes == raiders) > eyes_out
    fact: eyes
    text:
      fr: Sans personne dans la grotte, les pillards ne détiennent que les yeux qu'ils ont sortis.
      en: With nobody in the cave, the raiders hold only the eyes that they took out.

result:
  - win: me == raiders and eyes_out == 2
    text: {fr: Les pillards gagnent s'ils sortent les deux yeux de la grotte, en: The raiders win if they get both eyes out of the cave}
  - win: me == guardians and no_raiders_in_cave
    text:
      fr: Les gardiens gagnent s'ils gardent au moins un œil et qu'il ne reste aucun pillard dans la grotte
      en: The guardians win if they keep at least one eye and no raider is left in the cave
  - undecided: not no_raiders_in_cave
    text: {fr: La partie continue tant qu'aucun camp n'a gagné, en: The game goes on until a side has won}

next:
  page: acte-2
  ask:
    - when: holders_unknown
      fact: eyes
      text: {fr: Un seul œil est sorti. Dites lequel pour préparer l'acte II., en: Just one eye is out. Say which one to set up Act II.}
  facts:
    ruby_at_start: if(holders_unknown, nobody, if(ruby_taken, raiders, guardians))
    emerald_at_start: if(holders_unknown, nobody, if(emerald_taken, raiders, guardians))

reminders:
  - when: round == 0
    text:
      fr: Chaque camp a 300 PA. Jusqu'à 20 % des gardiens peuvent se déployer dans le carré des pillards.
      en: Each side has 300 AP. Up to 20% of the guardians may deploy in the raiders' square.
  - when: round == 1
    text:
      fr: Les gardiens restent sans agir jusqu'à ce qu'on les attaque ou qu'un œil soit desserti.
      en: The guardians do nothing until they are attacked or an eye is prised out.
  - text:
      fr: Dessertir un œil demande un test d'INI ou de DIS de difficulté 8. Un seul test par œil et par tour.
      en: Prising out an eye takes an INI or DIS test at difficulty 8. Only one test per eye each round.
  - text:
      fr: Si l'idole a perdu ses deux yeux, elle rejoint la figurine la plus proche à la fin de la phase de mouvement et lui inflige une Blessure légère. Elle change de victime à chaque fois.
      en: If the idol has lost both eyes, it moves to the nearest figure at the end of the movement phase and inflicts a Light Wound. It takes a different victim each time.
  - when: round >= 2
    text:
      fr: Éclaireurs et Renforts n'arrivent plus que par l'entrée de la grotte.
      en: Scouts and Reinforcements now arrive only by the mouth of the cave.

aids:
  among_raiders:
    title: {fr: Gardiens parmi les pillards, en: Guardians among the raiders}
    ask:
      figures: {kind: count, min: 1, default: 10, label: {fr: Figurines des gardiens, en: Guardian figures}}
    values:
      allowed: round_down(figures / 5)
    results:
      - text:
          fr: "Gardiens admis dans le carré central : {allowed} au plus"
          en: "Guardians allowed in the central square: {allowed} at most"
  victim:
    title: {fr: Victime de l'idole, en: The idol's victim}
    help:
      fr: Écartez sa dernière victime, puis numérotez les figurines les plus proches, à égale distance.
      en: Leave out its last victim, then number the figures that are equally nearest.
    ask:
      tied: {kind: count, min: 1, max: 12, default: 2, label: {fr: Figurines à égalité, en: Figures tied}}
    dice: 1
    faces: max(tied, 1)
    results:
      - text:
          fr: La figurine {roll} subit une Blessure légère
          en: Figure {roll} takes a Light Wound

map:
  schematic: true
  description:
    fr: Schéma d'une grotte à une seule entrée. L'idole est au milieu du carré de 20 cm des pillards, et les gardiens ont une zone de chaque côté. Des tables de banquet de 10 × 4 cm entourent l'idole et meublent les zones des gardiens.
    en: Schematic of a cave with a single mouth. The idol stands in the middle of the raiders' 20 cm square, and the guardians have a zone on each side. Banquet tables of 10 × 4 cm stand around the idol and in the guardians' zones.
  objects:
    - kind: scenery
      points: [[52, 60], [0, 60], [0, 0], [120, 0], [120, 60], [68, 60], [68.5, 55], [71, 52], [82, 53.5], [94, 51], [106, 52.5], [113, 49], [117, 44],
               [116, 34], [118, 24], [117, 12], [114, 6], [106, 3], [94, 4.5], [82, 2.5], [70, 4], [58, 2.5], [46, 4], [34, 2.5], [22, 4], [12, 3],
               [6, 6], [3, 12], [4, 22], [2, 32], [3, 44], [7, 50], [14, 52.5], [26, 51], [38, 53.5], [49, 52], [51.5, 55]]
      texture: rock
      label: {fr: Parois de la grotte, en: Walls of the cave}
    - {kind: deployment, side: guardians, at: [18, 27], size: [24, 34], illustrative: true}
    - {kind: deployment, side: guardians, at: [102, 27], size: [24, 34], illustrative: true}
    - {kind: deployment, side: raiders, at: [60, 24], size: [20, 20], label: {fr: Pillards (carré de 20 cm centré sur l'idole), en: Raiders (20 cm square centred on the idol)}}
    - {kind: scenery, at: [44, 24], size: [4, 10], texture: planks, label: &table {fr: Table de banquet (10 × 4 cm), en: Banquet table (10 × 4 cm)}, illustrative: true}
    - {kind: scenery, at: [76, 24], size: [4, 10], texture: planks, label: *table, illustrative: true}
    - {kind: scenery, at: [60, 9], size: [10, 4], texture: planks, label: *table, illustrative: true}
    - {kind: scenery, at: [18, 15], size: [10, 4], texture: planks, label: *table, illustrative: true}
    - {kind: scenery, at: [18, 39], size: [10, 4], texture: planks, label: *table, illustrative: true}
    - {kind: scenery, at: [102, 15], size: [10, 4], texture: planks, label: *table, illustrative: true}
    - {kind: scenery, at: [102, 39], size: [10, 4], texture: planks, label: *table, illustrative: true}
    - {kind: objective, at: [60, 24], radius: 2.5, icon: idol, label: {fr: Idole, en: Idol}, illustrative: true}
    - {kind: arrow, from: [60, 46], to: [60, 59], label: {fr: Entrée et sortie de la grotte, en: Mouth of the cave}, illustrative: true}

examples:
  - name: Both eyes out, even with raiders still inside
    facts: {eyes_out: 2}
    expect: {winner: raiders}
  - name: One eye out is not enough
    facts: {eyes_out: 1, no_raiders_in_cave: true, eyes: [raiders, guardians]}
    expect: {winner: guardians}
  - name: Play goes on while a raider is inside
    facts: {eyes_out: 1}
    expect: {outcome: undecided}
  - {facts: {eyes_out: 2, eyes: [raiders, guardians]}, refused: eyes}
  - {aid: among_raiders, facts: {figures: 14}, says: 2 at most}
