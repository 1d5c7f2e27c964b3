order: 6
game: Confrontation 3
sources:
  - title: "Cry Havoc 7, Aides de jeu : La Porte de l'enfer"
    by: Rackham
    note:
      fr: Campagne sur l'île de Zoukhoï. La carte de l'île et les plans des territoires manquent dans notre exemplaire, et ceux de ce site sont des reconstitutions.
      en: A campaign on the island of Zoukhoï. Our copy lacks the island map and the territory maps, so those on this site are reconstructions.
unit: cm
table: [120, 60]
pieces:
  - {kind: scenery, label: {fr: Décors ordinaires, en: Ordinary scenery}}
control: confrontation
tracks:
  zones_held: {label: {fr: Zones contrôlées, en: Zones controlled}, one: {fr: Zone contrôlée, en: Zone controlled}}

aids:
  event_target:
    title: {fr: "Indigène ou Tobo-Mahta : qui est chargé ?", en: "Native or Tobo-Mahta: who is charged?"}
    help:
      fr: La cible est le combattant le plus proche d'un bord de table, tous camps confondus. Numérotez les ex æquo avant de lancer le dé.
      en: The target is the fighter nearest a table edge, whatever its side. Number any that are tied before you roll.
    ask:
      tied_fighters: {kind: count, min: 1, max: 20, default: 2, label: {fr: Combattants à égalité, en: Tied fighters}}
    dice: 1
    faces: tied_fighters
    results:
      - text: {fr: "Le combattant n° {roll} est chargé.", en: "Fighter number {roll} is charged."}
  eruption:
    title: {fr: "Éruption volcanique : effet sur un combattant", en: "Volcanic eruption: effect on a fighter"}
    help:
      fr: Un dé par combattant sur la table. Les faces sont de notre choix, les chances (2 sur 6) sont celles de l'original.
      en: One die for each fighter on the table. The faces are our choice; the odds (2 in 6) are the original's.
    dice: 1
    results:
      - {roll: 1-2, text: {fr: "Touché : jet de Blessures de FOR 10.", en: "Hit: Damage roll with STR 10."}}
      - {roll: 3-6, text: {fr: Aucun effet., en: No effect.}}
  earthquake:
    title: {fr: "Séisme : effet sur un combattant", en: "Earthquake: effect on a fighter"}
    help:
      fr: Un dé par combattant sur la table. La face est de notre choix, les chances (1 sur 6) sont celles de l'original.
      en: One die for each fighter on the table. The face is our choice; the odds (1 in 6) are the original's.
    dice: 1
    results:
      - {roll: 1, text: {fr: "Le sol l'engloutit : il est Tué net.", en: "The ground swallows it: it is Killed Outright."}}
      - {roll: 2-6, text: {fr: Aucun effet., en: No effect.}}
  tsunami:
    title: {fr: "Tsunami : effet sur un combattant", en: "Tsunami: effect on a fighter"}
    help:
      fr: Un test de Résistance de difficulté 8 par combattant sur la table. Nous ajoutons le dé à la RES ; pour le reste, suivez le livre de règles.
      en: One Resilience test at difficulty 8 for each fighter on the table. We add the die to RES; for the rest, follow the rulebook.
    ask:
      resilience: {kind: count, min: 0, max: 30, default: 4, label: {fr: RES du combattant, en: Fighter's RES}}
    dice: 0
    results:
      - when: resilience >= 7
        text:
          fr: Sa RES et le dé totalisent toujours 8 ou plus. Si une autre règle fait échouer le test, il est Tué net.
          en: Its RES and the die always total 8 or more. If another rule makes the test fail, it is Killed Outright.
      - text:
          fr: "Le jet doit ajouter {8 - resilience} ou plus à sa RES. Sinon, la vague l'emporte : il est Tué net."
          en: "The roll must add {8 - resilience} or more to its RES. Otherwise the wave takes it: it is Killed Outright."
