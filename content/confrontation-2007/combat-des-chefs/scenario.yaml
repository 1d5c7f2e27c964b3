author: Nicolas Tissier (CDRF)
goal:
  fr: Gagner le duel des Commandeurs sans reculer le premier
  en: Win the Commanders' duel without backing down first
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord, avec les Commandeurs socle à socle au centre
    en: Battle Line, within {{depth}} cm of the short edge, with the Commanders base-to-base at the centre
mechanics: []

facts:
  commander: from_pack
  backed_down_first:
    kind: side
    label: {fr: Premier camp à avoir reculé, en: First side to back down}
  wiped_out:
    kind: side
    label: {fr: Camp anéanti, en: Side wiped out}
    help:
      fr: Le camp qui n'a plus aucun combattant.
      en: The side that has no fighter left.
  won_duel:
    kind: flag
    each: true
    label: {fr: Duel gagné en personne, en: Won the duel in person}
    help:
      fr: Le Commandeur de ce camp a lui-même tué l'autre, ou l'a lui-même fait fuir hors de la table.
      en: This side's Commander personally killed the other, or personally drove it off the table.

values:
  commander_never_lost: one_of(commander, alive, routed)

refuse:
  - when: won_duel and enemy.commander_never_lost
    fact: won_duel
    text:
      fr: Le duel n'est gagné que si le Commandeur adverse a été tué ou a fui la table.
      en: The duel is won only if the enemy Commander was killed or fled the table.
  - when: wiped_out == me and one_of(commander, alive, routed, returned)
    fact: wiped_out
    text:
      fr: Un camp dont le Commandeur est encore sur la table n'est pas anéanti.
      en: A side whose Commander is still on the table is not wiped out.

score:
  - track: pv
    when: enemy.commander_down
    text:
      fr: Finir la partie avec le Commandeur adverse mort, en déroute ou enfui hors de la table
      en: End the game with the enemy Commander dead, in rout or fled off the table
  - track: pv
    when: commander_standing
    nobody_if_both: true
    text:
      fr: Finir la partie avec votre Commandeur en vie, sur la table et pas en déroute (personne ne marque si c'est le cas des deux Commandeurs)
      en: End the game with your Commander alive, on the table and not in rout (nobody scores if this is true of both Commanders)
  - track: pv
    when: backed_down_first == enemy or (backed_down_first == nobody and wiped_out == enemy and commander_never_lost)
    text:
      fr: Voir l'adversaire reculer le premier ou, si personne n'a reculé, anéantir son armée sans perdre votre Commandeur
      en: See your opponent back down first or, if nobody backed down, wipe out their army without losing your Commander
  - track: bonus
    points: 100
    when: won_duel
    text:
      fr: Éliminer le Commandeur adverse, ou le faire fuir hors de la table, avec votre Commandeur en personne
      en: Eliminate the enemy Commander, or drive it off the table, with your Commander in person

reminders:
  - when: round == 0
    text:
      fr: Placez les Commandeurs en premier, socle à socle au centre. Après le déploiement, faites l'éventuel test de peur, où un 1 n'est pas un échec automatique.
      en: Place the Commanders first, base-to-base at the centre. After deployment, take any fear test, on which a 1 is not an automatic failure.
  - text:
      fr: Notez le premier camp qui recule. Tant que votre Commandeur vit, viser ou affecter le Commandeur adverse avec un autre combattant, c'est reculer.
      en: Note the first side to back down. While your Commander lives, targeting or affecting the enemy Commander with another fighter is backing down.

map:
  description:
    fr: Les deux armées se font face en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord. Les Commandeurs sont socle à socle au centre, chacun dans sa moitié. Les combattants de leur carte peuvent se placer dans un demi-anneau, de 5 à 10 cm de leur chef.
    en: The two armies face each other in Battle Line, within {{depth}} cm of their short edge. The Commanders stand base-to-base at the centre, each in its own half. The fighters on their cards may deploy in a half ring, 5 to 10 cm from their leader.
  objects:
    - use: battle_line
    - {kind: line, from: [60, 0], to: [60, 60], label: {fr: Limite des moitiés de table, en: Line between the table halves}}
    # The half rings are measured from the edge of a 2.5 cm base.
    - kind: zone
      label: &companions {fr: Combattants de la carte du Commandeur (de 5 à 10 cm), en: Fighters on the Commander's card (5 to 10 cm away)}
      points: [[60, 41.2], [56.2, 41], [52.8, 39.5], [50, 37], [48.1, 33.7], [47.5, 30], [48.1, 26.3], [50, 23], [52.8, 20.5], [56.2, 19], [60, 18.8],
               [60, 23.9], [57.3, 23.9], [54.8, 25.2], [53.1, 27.3], [52.5, 30], [53.1, 32.7], [54.8, 34.8], [57.3, 36.1], [60, 36.1]]
    - kind: zone
      label: *companions
      points: [[60, 41.2], [63.8, 41], [67.2, 39.5], [70, 37], [71.9, 33.7], [72.5, 30], [71.9, 26.3], [70, 23], [67.2, 20.5], [63.8, 19], [60, 18.8],
               [60, 23.9], [62.7, 23.9], [65.2, 25.2], [66.9, 27.3], [67.5, 30], [66.9, 32.7], [65.2, 34.8], [62.7, 36.1], [60, 36.1]]
    - {kind: fighter, side: a, at: [58.75, 30], radius: 1.25, label: {fr: Commandeur A, en: Commander A}}
    - {kind: fighter, side: b, at: [61.25, 30], radius: 1.25, label: {fr: Commandeur B, en: Commander B}}
    - {kind: line, from: [47.5, 30], to: [47.5, 47]}
    - {kind: line, from: [57.5, 30], to: [57.5, 47]}
    - {kind: line, from: [62.5, 14], to: [62.5, 30]}
    - {kind: line, from: [67.5, 14], to: [67.5, 30]}
    - {kind: measure, from: [47.5, 47], to: [57.5, 47]}
    - {kind: measure, from: [62.5, 14], to: [67.5, 14]}

examples:
  - name: A clean duel and a wipe-out
    facts: {commander: {b: killed}, wiped_out: b, won_duel: {a: true}}
    expect: {outcome: win, winner: a, a: {pv: 3, bonus: 100}, b: {pv: 0, bonus: 0}}
  - name: A dead Commander keeps its honour
    facts: {commander: {b: killed}, backed_down_first: a, wiped_out: b}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 0}, b: {pv: 1, bonus: 0}}
  - name: Without a retreat or a wipe-out the third point goes to nobody
    facts: {commander: {a: fled}, won_duel: {b: true}}
    expect: {outcome: win, winner: b, a: {pv: 0, bonus: 0}, b: {pv: 2, bonus: 100}}
  - name: No duel is won against a Commander that is only in rout
    facts: {commander: {b: routed}, won_duel: {a: true}}
    refused: won_duel
  - name: A Commander that returned is still on the table
    facts: {commander: {a: returned}, wiped_out: a}
    refused: wiped_out
