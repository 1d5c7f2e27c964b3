goal:
  fr: Le Bien doit anéantir le camp orc en 5 tours, et le Mal doit survivre
  en: Good must wipe out the orc camp in 5 rounds, and Evil must survive
deployment:
  kind: special
  text:
    fr: Le Mal dans la maison du lit ou à 1 case d'elle, le Bien en secret à 1 case d'un bord
    en: Evil in the house with the bed or 1 space from it, Good in secret 1 space from an edge
mechanics: [secrets]
pieces:
  - {kind: scenery, count: 2, label: {fr: Cartes du village et du rempart (set n° 1), en: Village and rampart maps (set no. 1)}}
  - {kind: scenery, count: 1, label: {fr: Mini-carte imprimée, en: Printed mini-map}}
  - {kind: scenery, count: 1, label: {fr: Paravent, en: Screen}}
  - {kind: counter, label: {fr: Un pion par figurine des deux armées, en: One marker for each figure of both armies}}

facts:
  good_army:
    kind: army
    values: [500, 1000, 1500]
    default: 1000
    label: {fr: Points de l'armée du Bien, en: Points in the Good army}
  wipe_out_round:
    kind: round
    max: 5
    label: {fr: Tour où le Mal est anéanti, en: Round in which Evil is wiped out}
  evil_points_left:
    kind: count
    max: 1000
    default: 1000
    label: {fr: Points d'armée du Mal encore en vie, en: Evil army points still alive}
    help:
      fr: À la fin du tour 5. Sans effet si le Mal a été anéanti.
      en: At the end of round 5. Ignored if Evil was wiped out.
lookups:
  # Rounds 1 to 5. The source starts at round 2, so round 1 repeats it.
  good_pv:
    500: [4, 4, 3, 2, 1]
    1000: [3, 3, 2, 1, 0]
    1500: [2, 2, 1, 0, 0]
refuse:
  - when: evil_points_left == 0 and wipe_out_round == 0
    fact: evil_points_left
    text:
      fr: S'il ne reste aucun point au Mal, indiquez le tour où il a été anéanti.
      en: If Evil has no points left, enter the round in which it was wiped out.
score:
  - track: pv
    side: good
    when: wipe_out_round > 0
    points: good_pv(good_army)[wipe_out_round]
    text:
      fr: Anéantir l'armée du Mal rapporte au Bien de 0 à 4 PV, selon la taille de son armée et le tour
      en: Wiping out the Evil army gives Good 0 to 4 VP, according to its army size and the round
  - track: pv
    side: evil
    when: wipe_out_round == 0
    points: 3
    per: round_down(evil_points_left / 300)
    text:
      fr: Pour le Mal, par tranche complète de 300 points d'armée en vie à la fin du tour 5
      en: To Evil, for each full 300 army points alive at the end of round 5
result:
  - win: me == good and wipe_out_round > 0
    text:
      fr: Le Bien gagne s'il anéantit le Mal au plus tard au tour 5, même pour 0 PV.
      en: Good wins by wiping out Evil by the end of round 5, even for 0 VP.
  - win: me == evil
    text:
      fr: Le Mal gagne s'il lui reste une figurine à la fin du tour 5, même pour 0 PV.
      en: Evil wins if it has a figure left at the end of round 5, even for 0 VP.

secrets:
  silent_kills:
    side: good
    label: {fr: Morts secrètes, en: Secret kills}
    help:
      fr: Notez chaque figurine du Mal tuée sans bruit, et sa case. Révélez la liste quand l'alerte est donnée.
      en: Note each Evil figure killed in silence, and its space. Reveal the list when the alarm is raised.
reminders:
  - when: round == 0
    text:
      fr: Le Mal désigne 3 sentinelles, hors héros. Le Bien reporte les deux armées sur sa mini-carte.
      en: Evil names 3 sentries, none of them a hero. Good marks both armies on the mini-map.
  - when: round >= 1 and round <= 4
    text:
      fr: Il fait nuit. Les tirs portent à 3 cases et ne touchent que sur un 6.
      en: It is night. Shots reach 3 spaces and hit only on a 6.
  - when: round >= 1 and round <= 4
    text:
      fr: Avant l'alerte, à chaque case parcourue par une sentinelle vivante, le Bien vérifie si elle voit un ennemi ou un mort à 2 cases ou moins.
      en: Before the alarm, for each space that a living sentry moves, Good checks whether it sees an enemy or a body within 2 spaces.
  - when: round == 5
    text:
      fr: Le soleil se lève. L'alerte est donnée, la vue et le tir redeviennent normaux. C'est le dernier tour.
      en: The sun rises. The alarm is raised, and sight and shooting return to normal. This is the last round.
aids:
  alarm:
    title:
      fr: L'alerte est-elle donnée ?
      en: Is the alarm raised?
    help:
      fr: Pour le joueur du Bien, derrière son paravent.
      en: For the Good player, behind the screen.
    dice: 0
    ask:
      event:
        kind: choice
        label: {fr: Ce qui se passe, en: What happens}
        choices:
          sleeper_killed: {fr: Un dormeur est tué, en: A sleeper is killed}
          sleeper_wounded: {fr: Un dormeur est blessé au corps à corps, en: A sleeper is wounded in close combat}
          shots_survived: {fr: Une cible survit à tous les tirs, en: A target survives all the shots}
          sentry_survives: {fr: "Une sentinelle survit à une attaque dans le dos, gratuite ou surprise", en: "A sentry survives a rear, free or surprise attack"}
          sentry_killed: {fr: Une sentinelle est tuée, en: A sentry is killed}
          enemy_seen: {fr: Une sentinelle vivante voit un ennemi à 2 cases ou moins, en: A living sentry sees an enemy within 2 spaces}
          body_seen: {fr: Une sentinelle vivante voit un mort à 2 cases ou moins, en: A living sentry sees a body within 2 spaces}
          loud_ability: {fr: Cri de guerre ou Force magique, en: Battle Cry or Magical Force}
          sunrise: {fr: Le tour 5 commence, en: Round 5 begins}
      witness:
        kind: flag
        label:
          fr: Une sentinelle voit la victime (2 cases au plus) et reste en vie
          en: A sentry sees the victim (2 spaces at most) and stays alive
    results:
      - when: one_of(event, sleeper_killed, sentry_killed) and not witness
        text:
          fr: Pas d'alerte. Retirez le pion de la mini-carte et ne touchez pas à la figurine.
          en: No alarm. Take the marker off the mini-map and leave the figure alone.
      - text:
          fr: Alerte ! Le Bien révèle les morts et ses troupes en vue de l'ennemi, puis met à jour les points de vie. Tous les dormeurs se réveillent.
          en: Alarm! Good reveals the dead and any of its troops that the enemy can see, then updates the wounded. All the sleepers wake.

examples:
  - name: A small army wins in round 1 and scores as in round 2
    facts: {good_army: 500, wipe_out_round: 1, evil_points_left: 0}
    expect: {outcome: win, winner: good, good: {pv: 4}, evil: {pv: 0}}
  - name: A large army wins late for no points
    facts: {good_army: 1500, wipe_out_round: 5}
    expect: {outcome: win, winner: good, good: {pv: 0}, evil: {pv: 0}}
  - name: Only full blocks of 300 points count
    facts: {evil_points_left: 899}
    expect: {outcome: win, winner: evil, good: {pv: 0}, evil: {pv: 6}}
  - name: No Evil points left and no wipe-out
    facts: {evil_points_left: 0}
    refused: evil_points_left
  - {aid: alarm, facts: {event: sentry_killed, witness: true}, says: All the sleepers wake}

map:
  schematic: true
  table: [120, 78.6]
  description:
    fr: Schéma sans échelle. Les cartes du village et du rempart sont côte à côte. Le Mal occupe la maison du lit et les cases voisines, avec trois sentinelles, tandis que le Bien se déploie en secret à une case de n'importe quel bord.
    en: A schematic, not to scale. The village and rampart maps lie side by side. Evil holds the house with the bed and the spaces next to it, with three sentries, while Good deploys in secret one space from any edge.
  objects:
    - {kind: hex_grid, at: [60, 39.3], size: [120, 78.6], cell: 8}
    - kind: deployment
      side: good
      cells: [A1, B1, C1, D1, E1, F1, G1, H1, I1, J1, K1, L1, M1, N1, O1,
              A2, N2, A3, O3, A4, N4, A5, O5, A6, N6, A7, O7, A8, N8, A9, O9, A10, N10,
              A11, B11, C11, D11, E11, F11, G11, H11, I11, J11, K11, L11, M11, N11, O11]
      label: {fr: Bien (à 1 case d'un bord), en: Good (1 space from an edge)}
    - {kind: line, from: [60, 0], to: [60, 78.6], label: {fr: Jonction des deux cartes, en: Join between the two maps}}
    - {kind: deployment, side: evil, cells: [D5, E5, F5, F6, F7, E8, D8, C8, C7, C6], label: {fr: Mal (dans la maison ou à 1 case), en: Evil (in the house or 1 space away)}}
    - {kind: scenery, cells: [E6, D7, E7], texture: planks, label: {fr: Maison du lit, en: House with the bed}}
    - {kind: scenery, cells: [D6], texture: planks, icon: bed, label: {fr: Lit, en: Bed}}
    - {kind: fighter, side: evil, at: F5, radius: 3, tag: S, label: {fr: Sentinelle, en: Sentry}}
    - {kind: fighter, side: evil, at: C7, radius: 3, tag: S, label: {fr: Sentinelle, en: Sentry}}
    - {kind: fighter, side: evil, at: E8, radius: 3, tag: S, label: {fr: Sentinelle, en: Sentry}}
    - {kind: note, at: [32, 18], text: Village}
    - {kind: note, at: [88, 18], text: {fr: Rempart, en: Rampart}}
