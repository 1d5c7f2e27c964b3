author: Jean-Patrick Arnaud (CDRF)
goal:
  fr: Abattre le Commandeur adverse, si possible avec son Âme noire, et protéger le sien.
  en: Bring down the enemy Commander, with your Dark Soul if you can, and protect your own.
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord
    en: Battle Line, within {{depth}} cm of the short edge
mechanics: [secrets]
pieces:
  - {kind: figure, count: 2, label: {fr: Âmes noires (même socle que leur porteur), en: Dark Souls (same base as their host)}}

facts:
  army_pa: from_pack
  commander: from_pack
  soul_kill_round:
    kind: round
    each: true
    label: {fr: Tour où son Âme noire a tué le Commandeur adverse, en: Round in which own Dark Soul killed the enemy Commander}
  revealed_first:
    kind: side
    label: {fr: Premier à libérer volontairement son Âme noire, en: First to release their Dark Soul by choice}
    help:
      fr: Une Âme noire sortie à la mort de son porteur ne compte pas.
      en: A Dark Soul that came out when its host died does not count.
  soul_alive:
    kind: flag
    each: true
    label: {fr: Âme noire libérée et encore en jeu, en: Dark Soul released and still in play}

# The printed profile is for 200 AP, where round_up(army_pa / 200) is 1.
setup:
  soul_ini:
    value: 1 + round_up(army_pa / 200)
    label: {fr: INI de l'Âme noire, en: Dark Soul's INI}
  soul_att:
    value: 4 + round_up(army_pa / 200)
    label: {fr: ATT de l'Âme noire, en: Dark Soul's ATT}
  soul_for:
    value: 7 + round_up(army_pa / 200)
    label: {fr: FOR de l'Âme noire, en: Dark Soul's STR}
  soul_def:
    value: round_up(army_pa / 200)
    label: {fr: DEF de l'Âme noire, en: Dark Soul's DEF}
  soul_res:
    value: 4 + round_up(army_pa / 200)
    label: {fr: RES de l'Âme noire, en: Dark Soul's RES}
  soul_peur:
    value: 6 + round_up(army_pa / 200)
    label: {fr: PEUR de l'Âme noire, en: Dark Soul's FEAR}
  soul_pa:
    value: 35 + 15 * round_up(army_pa / 200)
    label: {fr: Valeur de l'Âme noire (PA), en: Dark Soul's value (AP)}
  soul_born_killer:
    value: if(army_pa >= 800, 1, 0)
    label: {fr: Tueur né (1 = oui), en: Born killer (1 = yes)}

refuse:
  - when: soul_kill_round > 0 and not enemy.commander_killed
    fact: soul_kill_round
    text:
      fr: Si l'Âme noire a tué le Commandeur adverse, notez-le « Tué », ou « Tué puis revenu » s'il finit sur la table sans être en déroute.
      en: If the Dark Soul killed the enemy Commander, mark that Commander as "Killed", or as "Killed then returned" if it ends on the table and not in rout.

score:
  - track: pv
    when: enemy.commander_down
    text:
      fr: En fin de partie, le Commandeur adverse est mort, est en déroute ou a fui la table
      en: At the end of the game, the enemy Commander is dead, is in rout or has fled the table
  - track: pv
    when: first(soul_kill_round)
    text:
      fr: Être le premier dont l'Âme noire tue le Commandeur adverse (le faire fuir hors de la table ne suffit pas ; personne ne marque si les deux y parviennent au même tour)
      en: Be the first whose Dark Soul kills the enemy Commander (driving it off the table is not enough; nobody scores if both do it in the same round)
  - track: pv
    when: commander_standing
    nobody_if_both: true
    text:
      fr: Finir avec son Commandeur en vie et pas en déroute (personne ne marque si c'est le cas des deux joueurs)
      en: End with your Commander alive and not in rout (nobody scores if both players do)
  - track: bonus
    points: 50
    when: revealed_first == me
    text: {fr: Être le premier à révéler volontairement son Âme noire, en: Be the first to reveal your Dark Soul by choice}
  - track: bonus
    points: 50
    when: soul_alive
    text: {fr: Finir avec son Âme noire libérée et encore en jeu, en: End with your Dark Soul released and still in play}

secrets:
  soul_host:
    label: {fr: Porteur de l'Âme noire, en: Host of the Dark Soul}
    help:
      fr: Avant la partie, notez l'un de vos combattants, sauf le Commandeur. Révélez-le quand vous libérez l'Âme noire ou quand il est tué.
      en: Before the game, note one of your fighters other than the Commander. Reveal this host when you release the Dark Soul or when the host is killed.

reminders:
  - when: round == 0
    text:
      fr: Notez en secret le porteur de votre Âme noire. Il ne profite ni de Vol ni d'Éclaireur.
      en: Secretly note the host of your Dark Soul. The host gains nothing from Flight or Scout.
  - text:
      fr: Libérez l'Âme noire à l'activation du porteur, avant d'annoncer ses actions exclusives. S'il est tué avant, elle sort avec -2 à ses jets d'INI, d'ATT et de DEF.
      en: Release the Dark Soul when its host is activated, before declaring exclusive actions. If the host is killed first, the Dark Soul comes out with -2 to INI, ATT and DEF rolls.
  - text:
      fr: Le palier 2 est interdit aux Commandeurs. Si l'un quitte le palier 0, l'Âme noire adverse gagne Vol (MOU 10/20).
      en: Commanders cannot go to level 2. If one leaves level 0, the enemy Dark Soul gains Flight (MOV 10/20).

profiles:
  soul:
    name: {fr: Âme noire, en: Dark Soul}
    stats: {MOU/MOV: 10, INI: soul_ini, ATT: soul_att, FOR/STR: soul_for, DEF: soul_def, RES: soul_res, TIR/AIM: "-", PEUR/FEAR: soul_peur, DIS: "-", PA/AP: soul_pa}
    abilities:
      fr: Mort-vivant, Fléau/Personnage, Éthéré
      en: Living-dead, Bane/Character, Ethereal
    notes:
      fr: Tueur né à partir de 800 PA. Spécial, indépendant. Taille normale, même socle que le porteur.
      en: Born killer from 800 AP. Special, independent. Normal size, same base as the host.

map:
  description:
    fr: La table ne reçoit aucun décor de scénario. Les armées se font face en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord.
    en: The table has no scenario scenery. The armies face each other in Battle Line, within {{depth}} cm of their short edge.
  objects:
    - use: battle_line

examples:
  - name: The soul kills the Commander at 400 AP
    facts: {commander: {b: killed}, soul_kill_round: {a: 3}, revealed_first: a, soul_alive: {a: true}}
    expect:
      outcome: win
      winner: a
      a: {pv: 3, bonus: 100}
      b: {pv: 0, bonus: 0}
      setup: {soul_ini: 3, soul_att: 6, soul_for: 9, soul_def: 2, soul_res: 6, soul_peur: 8, soul_pa: 65, soul_born_killer: 0}
  - name: Both souls kill in the same round at 800 AP
    facts: {army_pa: 800, commander: {a: killed, b: killed}, soul_kill_round: {a: 4, b: 4}, revealed_first: b}
    expect: {outcome: draw, a: {pv: 1, bonus: 0}, b: {pv: 1, bonus: 50}, setup: {soul_ini: 5, soul_pa: 95, soul_born_killer: 1}}
  - name: A Commander flees at 200 AP
    facts: {army_pa: 200, commander: {a: fled}}
    expect:
      outcome: win
      winner: b
      a: {pv: 0}
      b: {pv: 2}
      setup: {soul_ini: 2, soul_att: 5, soul_for: 8, soul_def: 1, soul_res: 5, soul_peur: 7, soul_pa: 50}
  - {name: Flight is not a kill, facts: {commander: {b: fled}, soul_kill_round: {a: 2}}, refused: soul_kill_round}
