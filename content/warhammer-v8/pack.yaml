order: 3
game: {fr: Warhammer V8, en: Warhammer 8th edition}
sources:
  - title: Scénarios pour Warhammer Battle V8
    note:
      fr: Six scénarios en français. Notre exemplaire n'a ni titre, ni nom d'auteur, ni plans. Warhammer est un jeu de Games Workshop.
      en: Six scenarios in French. Our copy has no title, author's name or maps. Warhammer is a game by Games Workshop.
unit: in
table: [72, 48]
rounds: 6
control: nearest-unit
tracks:
  secondary: {label: {fr: Objectif secondaire, en: Secondary objective}, max: 1}

# The scenarios count in different things, such as VP and prisoners, so their margins cannot be added up.
ranking:
  - {id: points, label: {fr: Points de tournoi, en: Tournament points}, value: "if(won, 3, if(drew, 1, 0))", bye: 3}
  - {id: secondary, label: {fr: Objectifs secondaires, en: Secondary objectives}, value: secondary}
  - {id: opponents, label: {fr: Points des adversaires, en: Opponents' points}, opponents: points}

facts:
  banner_in_enemy_zone:
    kind: flag
    each: true
    label: {fr: Unité avec un rang et une bannière dans la zone adverse, en: Unit with a rank and a standard in the enemy zone}

aids:
  first_turn:
    title: {fr: Premier tour, en: First turn}
    help:
      fr: Chaque joueur lance un dé. Le premier à avoir fini son déploiement ajoute 1.
      en: Each player rolls a die. Whoever finished deploying first adds 1.
    ask:
      deployed_first:
        kind: choice
        label: {fr: Premier à finir son déploiement, en: First to finish deploying}
        choices:
          player_a: {fr: Joueur A, en: Player A}
          player_b: {fr: Joueur B, en: Player B}
    values:
      edge_of_a: if(deployed_first == player_a, 1, 0)
      edge_of_b: if(deployed_first == player_b, 1, 0)
    dice: 2
    dice_labels:
      - {fr: Dé du joueur A, en: Player A's die}
      - {fr: Dé du joueur B, en: Player B's die}
    results:
      - when: die[1] + edge_of_a > die[2] + edge_of_b
        text: {fr: Le joueur A commence, en: Player A goes first}
      - when: die[1] + edge_of_a < die[2] + edge_of_b
        text: {fr: Le joueur B commence, en: Player B goes first}
      - text: {fr: "Égalité : relancez", en: "Tie: roll again"}

map_parts:
  centre_line:
    - {kind: line, from: [0, 24], to: [72, 24], label: {fr: Ligne médiane, en: Centre line}}
  facing_zones:
    - {kind: deployment, side: a, edge: top, depth: 12}
    - {kind: deployment, side: b, edge: bottom, depth: 12}
    - {kind: measure, from: [62, 12], to: [62, 24]}
