author: Michael Carter (NACORD)
goal:
  fr: Détenir le plus de marqueurs d'honneur, dans chaque couleur et au total
  en: Hold the most honour tokens, of each colour and in all
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord
    en: Battle Line, within {{depth}} cm of the short edge
mechanics: [control]
pieces:
  - {kind: token, count: 20, label: {fr: Marqueurs d'honneur de couleur A, en: Honour tokens of colour A}}
  - {kind: token, count: 20, label: {fr: Marqueurs d'honneur de couleur B, en: Honour tokens of colour B}}

facts:
  tokens_of_a:
    kind: count
    each: true
    max: 20
    total: 20
    label: {fr: Marqueurs de couleur A détenus, en: Colour A tokens held}
    help:
      fr: La couleur de départ du joueur A. Comptez les marqueurs de ses morts, pas ceux des combattants qui ont fui la table.
      en: Player A's starting colour. Count the tokens of a side's dead, but not those of fighters that fled the table.
  tokens_of_b:
    kind: count
    each: true
    max: 20
    total: 20
    label: {fr: Marqueurs de couleur B détenus, en: Colour B tokens held}
    help:
      fr: La couleur de départ du joueur B, comptée de la même façon.
      en: Player B's starting colour, counted in the same way.
  deployment_zones:
    kind: control
    count: 2
    label: {fr: Zones de déploiement, en: Deployment zones}
    items:
      - {fr: Zone du joueur A, en: Player A's zone}
      - {fr: Zone du joueur B, en: Player B's zone}

score:
  - track: pv
    when: most(tokens_of_a)
    text:
      fr: Détenir le plus de marqueurs de couleur A en fin de partie
      en: Hold the most colour A tokens at the end of the game
  - track: pv
    when: most(tokens_of_b)
    text:
      fr: Détenir le plus de marqueurs de couleur B en fin de partie
      en: Hold the most colour B tokens at the end of the game
  - track: pv
    when: most(tokens_of_a + tokens_of_b)
    text:
      fr: Détenir le plus de marqueurs en fin de partie, les deux couleurs réunies
      en: Hold the most tokens at the end of the game, both colours together
  - track: bonus
    points: 50
    per: held(deployment_zones)
    text:
      fr: Par zone de déploiement contrôlée, la sienne comprise
      en: Per deployment zone controlled, your own included

reminders:
  - when: round == 0
    text:
      fr: Après le déploiement, répartissez vos 20 marqueurs d'honneur entre vos combattants, les plus chers d'abord.
      en: After deployment, share your 20 honour tokens among your fighters, the most expensive first.
  - text:
      fr: Une touche coûte deux dés d'attaque. Gardez les marqueurs de vos morts, qui comptent encore, et écartez ceux des combattants qui fuient la table.
      en: A touch costs two attack dice. Keep the tokens of your dead, which still count, and discard those of fighters that flee the table.

aids:
  share_out:
    title: {fr: Répartir les marqueurs d'honneur, en: Share out the honour tokens}
    ask:
      headcount: {kind: count, min: 1, default: 10, label: {fr: Combattants sur la table, en: Fighters on the table}}
    values:
      share: round_down(20 / headcount)
      spare: 20 - share * headcount
    results:
      - when: headcount > 20
        text:
          fr: Un marqueur pour chacun des 20 combattants les plus chers.
          en: One token for each of the 20 most expensive fighters.
      - when: spare == 0
        text: {fr: "{share} par combattant.", en: "{share} per fighter."}
      - when: spare == 1
        text:
          fr: "{share + 1} pour le combattant le plus cher, {share} pour chacun des autres."
          en: "{share + 1} for the most expensive fighter, {share} each for the rest."
      - text:
          fr: "{share + 1} pour chacun des {spare} combattants les plus chers, {share} pour chacun des autres."
          en: "{share + 1} each for the {spare} most expensive fighters, {share} each for the rest."

map:
  description:
    fr: Les deux armées se font face en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord. Il n'y a aucun décor de scénario, et le contrôle de chaque zone de déploiement rapporte un bonus.
    en: The two armies face each other in Battle Line, within {{depth}} cm of their short edge. There is no scenario scenery, and control of each deployment zone earns a bonus.
  objects:
    - {use: battle_line, facts: [deployment_zones.0, deployment_zones.1]}

examples:
  - name: Each keeps its colour, and the total decides
    facts: {tokens_of_a: {a: 17, b: 3}, tokens_of_b: {a: 5, b: 15}, deployment_zones: [a, b]}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 50}, b: {pv: 1, bonus: 50}}
  - name: No touches and no flight is a draw
    facts: {tokens_of_a: {a: 20}, tokens_of_b: {b: 20}, deployment_zones: [b, b]}
    expect: {outcome: draw, a: {pv: 1, bonus: 0}, b: {pv: 1, bonus: 100}}
  - {name: Twenty-one tokens of one colour, facts: {tokens_of_a: {a: 18, b: 3}}, refused: tokens_of_a}
  - {name: Eight fighters, aid: share_out, facts: {headcount: 8}, says: most expensive fighters}
