author: Stefan Karlsson (NCORD)
goal:
  fr: Contrôler le plus de bombes parmi les trois qui n'explosent pas
  en: Control more of the three unexploded bombs than your opponent
deployment:
  kind: battle_line
  text:
    fr: Ligne de bataille, à {{depth}} cm ou moins du petit bord
    en: Battle Line, within {{depth}} cm of the short edge
mechanics: [control]
pieces:
  - {kind: scenery, count: size(bombs), label: {fr: Pions pour les bombes, en: Markers for the bombs}}

facts:
  bombs:
    kind: control
    count: 6
    label: {fr: Bombes, en: Bombs}
    help:
      fr: N'attribuez à personne les bombes qui ont explosé. Comptez les combattants entièrement dans le rayon de 10 cm.
      en: Give nobody the bombs that have exploded. Count the fighters wholly inside the 10 cm radius.
    items: &bombs
      - {fr: Bombe 1, en: Bomb 1}
      - {fr: Bombe 2, en: Bomb 2}
      - {fr: Bombe 3, en: Bomb 3}
      - {fr: Bombe 4, en: Bomb 4}
      - {fr: Bombe 5, en: Bomb 5}
      - {fr: Bombe 6, en: Bomb 6}
  blast_survivors:
    kind: count
    each: true
    label: {fr: Survivants d'une explosion, en: Blast survivors}
    help:
      fr: Ses propres combattants qui ont subi le jet de Blessures d'une bombe et sont en vie à la fin.
      en: Own fighters that suffered a bomb's Damage roll and are alive at the end.

refuse:
  - when: count(bombs != nobody) > 3
    fact: bombs
    text:
      fr: Il ne reste que 3 bombes en fin de partie. N'attribuez à personne celles qui ont explosé.
      en: Only 3 bombs remain at the end of the game. Give nobody those that have exploded.

score:
  - track: pv
    per: held(bombs)
    text:
      fr: Par bombe contrôlée (dans un rayon de 10 cm)
      en: Per bomb controlled (within a 10 cm radius)
  - track: bonus
    points: 20
    per: blast_survivors
    text:
      fr: Par combattant de son armée qui a subi le jet de Blessures d'une explosion et est en vie en fin de partie
      en: Per fighter of yours that suffered a blast's Damage roll and is alive at the end of the game

reminders:
  - when: round == 0
    text:
      fr: Posez 2 bombes dans chaque zone de déploiement et 2 entre elles, espacées de 20 cm au moins. Numérotez-les de 1 à 6.
      en: Place 2 bombs in each deployment zone and 2 between them, at least 20 cm apart. Number them 1 to 6.
  - when: round >= 1 and round <= 3
    text:
      fr: Une bombe explose à la fin de ce tour. Notez les combattants touchés, pour le bonus.
      en: A bomb explodes at the end of this round. Note the fighters hit, for the bonus.
  - when: round == 1 or round == 2
    text:
      fr: Si la partie s'arrête à ce tour, faites exploser des bombes une à une jusqu'à n'en garder que 3.
      en: If the game ends in this round, explode bombs one at a time until 3 remain.

aids:
  bomb:
    title: {fr: "Quelle bombe explose ?", en: "Which bomb explodes?"}
    help:
      fr: Additionnez les deux camps dans la zone de chaque bombe, selon les règles de contrôle. La RES ne sert qu'à départager.
      en: Add up both sides in each bomb's zone, using the control rules. RES only breaks ties.
    ask:
      gone:
        kind: flag
        count: 6
        label: {fr: A déjà explosé, en: Already exploded}
        items: *bombs
      power: {kind: count, count: 6, items: *bombs, label: {fr: Puissance totale, en: Total Force}}
      res: {kind: count, count: 6, items: *bombs, label: {fr: RES totale, en: Total RES}}
    values:
      strongest: (not gone) and power == max(if(gone, 0, power))
      tied: strongest and res == max(if(strongest, res, 0))
    dice: 1
    faces: max(count(tied), 1)
    results:
      - when: count(gone) >= 3
        text:
          fr: Trois bombes ont déjà explosé. Aucune autre n'explose.
          en: Three bombs have already gone off. No more explode.
      - when: count(strongest) == 1
        text:
          fr: "La bombe {position(strongest)} explose (plus grande Puissance)."
          en: "Bomb {position(strongest)} explodes (highest Force)."
      - when: count(tied) == 1
        text:
          fr: "La bombe {position(tied)} explose (égalité en Puissance, plus grande RES)."
          en: "Bomb {position(tied)} explodes (tied on Force, highest RES)."
      - text:
          fr: "La bombe {position(tied, roll)} explose (tirée au sort parmi {count(tied)} bombes à égalité)."
          en: "Bomb {position(tied, roll)} explodes (picked at random from {count(tied)} tied bombs)."
  blast:
    title: {fr: FOR de l'explosion, en: Strength of the blast}
    ask:
      distance: {kind: number, min: 0, label: {fr: Distance du combattant à la bombe (cm), en: Distance from fighter to bomb (cm)}}
    values:
      strength: 10 - round_down(distance)
    results:
      - when: distance <= 10
        text: {fr: "Jet de Blessures de FOR {strength}", en: "Damage roll with STR {strength}"}
      - text:
          fr: Hors de la zone, aucun jet de Blessures
          en: Outside the zone, no Damage roll

map:
  description:
    fr: Les joueurs posent six bombes, deux dans chaque zone de déploiement et deux entre ces zones, à 20 cm au moins les unes des autres. Chacune est entourée d'une zone de 10 cm de rayon. Les armées se déploient en Ligne de bataille, à {{depth}} cm ou moins de leur petit bord.
    en: The players place six bombs, two in each deployment zone and two between those zones, at least 20 cm apart. Each is surrounded by a zone with a 10 cm radius. The armies deploy in Battle Line, within {{depth}} cm of their short edge.
  objects:
    - use: battle_line
    - {kind: zone, at: [18, 14], radius: 10, fact: bombs.0, illustrative: true, label: &zone {fr: Zone de contrôle et d'explosion de 10 cm de rayon, en: Control and blast zone of radius 10 cm}}
    - {kind: zone, at: [48, 18], radius: 10, fact: bombs.1, illustrative: true, label: *zone}
    - {kind: zone, at: [102, 46], radius: 10, fact: bombs.2, illustrative: true, label: *zone}
    - {kind: zone, at: [18, 46], radius: 10, fact: bombs.3, illustrative: true, label: *zone}
    - {kind: zone, at: [72, 42], radius: 10, fact: bombs.4, illustrative: true, label: *zone}
    - {kind: zone, at: [102, 14], radius: 10, fact: bombs.5, illustrative: true, label: *zone}
    - {kind: objective, at: [18, 14], radius: 2.5, tag: "1", illustrative: true, icon: bomb, label: &bomb {fr: Bombe, en: Bomb}}
    - {kind: objective, at: [48, 18], radius: 2.5, tag: "2", illustrative: true, icon: bomb, label: *bomb}
    - {kind: objective, at: [102, 46], radius: 2.5, tag: "3", illustrative: true, icon: bomb, label: *bomb}
    - {kind: objective, at: [18, 46], radius: 2.5, tag: "4", illustrative: true, icon: bomb, label: *bomb}
    - {kind: objective, at: [72, 42], radius: 2.5, tag: "5", illustrative: true, icon: bomb, label: *bomb}
    - {kind: objective, at: [102, 14], radius: 2.5, tag: "6", illustrative: true, icon: bomb, label: *bomb}
    - {kind: measure, from: [50, 20], to: [70, 40], text: "≥ 20 cm"}

examples:
  - name: Two bombs win, and the bonus stops at 100
    facts: {bombs: [a, b, a], blast_survivors: {a: 1, b: 6}}
    expect: {outcome: win, winner: a, a: {pv: 2, bonus: 20}, b: {pv: 1, bonus: 100}}
  - name: Any three bombs may be the ones that remain
    facts: {bombs: [null, a, null, b, null, b]}
    expect: {outcome: win, winner: b, a: {pv: 1}, b: {pv: 2}}
  - {name: Four bombs held, facts: {bombs: [a, b, a, b]}, refused: bombs}
  - name: A bomb already gone is left out, and RES breaks the tie
    aid: bomb
    facts: {gone: [true, false, false, false, false, false], power: [9, 4, 4, 2, 0, 0], res: [50, 18, 21, 30, 0, 0]}
    says: Bomb 3 explodes
  - name: A full tie is drawn among the bombs left
    aid: bomb
    facts: {gone: [true, false, true, false, false, false]}
    dice: [2]
    says: Bomb 4 explodes
  - {name: The distance rounds down, aid: blast, facts: {distance: 3.7}, says: STR 7}
  - {name: Just beyond the zone, aid: blast, facts: {distance: 10.5}, says: no Damage roll}
