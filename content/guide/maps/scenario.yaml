# The maps of the examples in fr.md and en.md, with their labels in both languages, then the gallery.
table: [120, 60]
map:
  title: {fr: Le gué, en: The ford}
  objects:
    - {kind: deployment, side: a, edge: left, depth: 20}
    - {kind: deployment, side: b, edge: right, depth: 20}
    - {kind: water, at: [60, 30], size: [10, 60], texture: water, label: {fr: Rivière, en: River}}
    - {kind: objective, at: [60, 30], radius: 6, icon: ford, tag: {fr: G, en: F}, label: {fr: Gué, en: Ford}}
    - kind: scenery
      points: [[78, 6], [94, 8], [92, 22], [80, 18]]
      texture: wood
      label: {fr: Bois, en: Wood}
    - {kind: measure, from: [20, 48], to: [55, 48]}
    - {kind: arrow, from: [26, 14], to: [50, 25], label: {fr: Assaut, en: Attack}}
maps:
  camp:
    title: {fr: Le campement, en: The camp}
    table: [90, 40]
    objects:
      - {kind: token, count: 4, along: [[8, 8], [8, 32]], radius: 1.5, icon: stake, label: {fr: Pieu, en: Stake}}
      - {kind: fighter, count: 6, at: [36, 20], around: 12, radius: 2, icon: warrior, label: {fr: Garde, en: Guard}}
      - kind: scenery
        count: 6
        inside: [[58, 6], [86, 34]]
        size: [5, 5]
        icon: tent
        label: {fr: Tente, en: Tent}
  hamlet:
    title: {fr: Le hameau, en: The hamlet}
    table: [70, 29]
    objects:
      - {kind: hex_grid, at: [35, 14.5], size: [70, 29], cell: 10, addresses: true}
      - {kind: scenery, cells: [C1, D1, C2], texture: wood, label: {fr: Bois, en: Wood}}
      - {kind: objective, at: F2, radius: 2.5, icon: house, label: {fr: Ferme, en: Farm}}
      - {kind: arrow, from: A3, to: E3, label: {fr: Patrouille, en: Patrol}}
  scenery:
    title: {fr: Bâtiments et décors, en: Buildings and scenery}
    description: "barricade, barrow, bed, bridge, coffin, door, fountain, helipad, house, pillar, portal, ruin, stake, statue, table, teleporter, tent, tomb, tower, wall."
    schematic: true
    table: [125, 92]
    objects:
      - {kind: zone, at: [12.5, 11.5], size: [25, 23], icon: barricade, tag: barricade, label: {fr: Barricade, en: Barricade}}
      - {kind: zone, at: [37.5, 11.5], size: [25, 23], icon: barrow, tag: barrow, label: {fr: Tumulus, en: Barrow}}
      - {kind: zone, at: [62.5, 11.5], size: [25, 23], icon: bed, tag: bed, label: {fr: Lit, en: Bed}}
      - {kind: zone, at: [87.5, 11.5], size: [25, 23], icon: bridge, tag: bridge, label: {fr: Pont, en: Bridge}}
      - {kind: zone, at: [112.5, 11.5], size: [25, 23], icon: coffin, tag: coffin, label: {fr: Cercueil, en: Coffin}}
      - {kind: zone, at: [12.5, 34.5], size: [25, 23], icon: door, tag: door, label: {fr: Porte, en: Door}}
      - {kind: zone, at: [37.5, 34.5], size: [25, 23], icon: fountain, tag: fountain, label: {fr: Fontaine, en: Fountain}}
      - {kind: zone, at: [62.5, 34.5], size: [25, 23], icon: helipad, tag: helipad, label: {fr: Héliport, en: Helipad}}
      - {kind: zone, at: [87.5, 34.5], size: [25, 23], icon: house, tag: house, label: {fr: Maison, en: House}}
      - {kind: zone, at: [112.5, 34.5], size: [25, 23], icon: pillar, tag: pillar, label: {fr: Pilier, en: Pillar}}
      - {kind: zone, at: [12.5, 57.5], size: [25, 23], icon: portal, tag: portal, label: {fr: Portail, en: Portal}}
      - {kind: zone, at: [37.5, 57.5], size: [25, 23], icon: ruin, tag: ruin, label: {fr: Ruine, en: Ruin}}
      - {kind: zone, at: [62.5, 57.5], size: [25, 23], icon: stake, tag: stake, label: {fr: Pieux, en: Stake}}
      - {kind: zone, at: [87.5, 57.5], size: [25, 23], icon: statue, tag: statue, label: {fr: Statue, en: Statue}}
      - {kind: zone, at: [112.5, 57.5], size: [25, 23], icon: table, tag: table, label: {fr: Table, en: Table}}
      - {kind: zone, at: [12.5, 80.5], size: [25, 23], icon: teleporter, tag: teleporter, label: {fr: Téléporteur, en: Teleporter}}
      - {kind: zone, at: [37.5, 80.5], size: [25, 23], icon: tent, tag: tent, label: {fr: Tente, en: Tent}}
      - {kind: zone, at: [62.5, 80.5], size: [25, 23], icon: tomb, tag: tomb, label: {fr: Tombe, en: Tomb}}
      - {kind: zone, at: [87.5, 80.5], size: [25, 23], icon: tower, tag: tower, label: {fr: Tour, en: Tower}}
      - {kind: zone, at: [112.5, 80.5], size: [25, 23], icon: wall, tag: wall, label: {fr: Mur, en: Wall}}
  nature:
    title: {fr: Nature et animaux, en: Nature and animals}
    description: "bird, cave, cliff, field, fish, ford, hill, moon, mountain, palm, pass, pit, pond, sheep, stone, volcano, wood."
    schematic: true
    table: [125, 92]
    objects:
      - {kind: zone, at: [12.5, 11.5], size: [25, 23], icon: bird, tag: bird, label: {fr: Oiseau, en: Bird}}
      - {kind: zone, at: [37.5, 11.5], size: [25, 23], icon: cave, tag: cave, label: {fr: Grotte, en: Cave}}
      - {kind: zone, at: [62.5, 11.5], size: [25, 23], icon: cliff, tag: cliff, label: {fr: Falaise, en: Cliff}}
      - {kind: zone, at: [87.5, 11.5], size: [25, 23], icon: field, tag: field, label: {fr: Champ, en: Field}}
      - {kind: zone, at: [112.5, 11.5], size: [25, 23], icon: fish, tag: fish, label: {fr: Poisson, en: Fish}}
      - {kind: zone, at: [12.5, 34.5], size: [25, 23], icon: ford, tag: ford, label: {fr: Gué, en: Ford}}
      - {kind: zone, at: [37.5, 34.5], size: [25, 23], icon: hill, tag: hill, label: {fr: Colline, en: Hill}}
      - {kind: zone, at: [62.5, 34.5], size: [25, 23], icon: moon, tag: moon, label: {fr: Lune, en: Moon}}
      - {kind: zone, at: [87.5, 34.5], size: [25, 23], icon: mountain, tag: mountain, label: {fr: Montagne, en: Mountain}}
      - {kind: zone, at: [112.5, 34.5], size: [25, 23], icon: palm, tag: palm, label: {fr: Palmier, en: Palm}}
      - {kind: zone, at: [12.5, 57.5], size: [25, 23], icon: pass, tag: pass, label: {fr: Col, en: Pass}}
      - {kind: zone, at: [37.5, 57.5], size: [25, 23], icon: pit, tag: pit, label: {fr: Puits, en: Pit}}
      - {kind: zone, at: [62.5, 57.5], size: [25, 23], icon: pond, tag: pond, label: {fr: Mare, en: Pond}}
      - {kind: zone, at: [87.5, 57.5], size: [25, 23], icon: sheep, tag: sheep, label: {fr: Mouton, en: Sheep}}
      - {kind: zone, at: [112.5, 57.5], size: [25, 23], icon: stone, tag: stone, label: {fr: Pierre, en: Stone}}
      - {kind: zone, at: [12.5, 80.5], size: [25, 23], icon: volcano, tag: volcano, label: {fr: Volcan, en: Volcano}}
      - {kind: zone, at: [37.5, 80.5], size: [25, 23], icon: wood, tag: wood, label: {fr: Bois, en: Wood}}
  things:
    title: {fr: Objets et repères, en: Objects and markers}
    description: "amulet, anchor, antenna, banner, bomb, chest, crate, crown, exit, flag, gem, idol, key, lever, materials, scroll, target, terminal, torch, vehicle."
    schematic: true
    table: [125, 92]
    objects:
      - {kind: zone, at: [12.5, 11.5], size: [25, 23], icon: amulet, tag: amulet, label: {fr: Amulette, en: Amulet}}
      - {kind: zone, at: [37.5, 11.5], size: [25, 23], icon: anchor, tag: anchor, label: {fr: Ancre, en: Anchor}}
      - {kind: zone, at: [62.5, 11.5], size: [25, 23], icon: antenna, tag: antenna, label: {fr: Antenne, en: Antenna}}
      - {kind: zone, at: [87.5, 11.5], size: [25, 23], icon: banner, tag: banner, label: {fr: Bannière, en: Banner}}
      - {kind: zone, at: [112.5, 11.5], size: [25, 23], icon: bomb, tag: bomb, label: {fr: Bombe, en: Bomb}}
      - {kind: zone, at: [12.5, 34.5], size: [25, 23], icon: chest, tag: chest, label: {fr: Coffre, en: Chest}}
      - {kind: zone, at: [37.5, 34.5], size: [25, 23], icon: crate, tag: crate, label: {fr: Caisse, en: Crate}}
      - {kind: zone, at: [62.5, 34.5], size: [25, 23], icon: crown, tag: crown, label: {fr: Couronne, en: Crown}}
      - {kind: zone, at: [87.5, 34.5], size: [25, 23], icon: exit, tag: exit, label: {fr: Sortie, en: Exit}}
      - {kind: zone, at: [112.5, 34.5], size: [25, 23], icon: flag, tag: flag, label: {fr: Drapeau, en: Flag}}
      - {kind: zone, at: [12.5, 57.5], size: [25, 23], icon: gem, tag: gem, label: {fr: Gemme, en: Gem}}
      - {kind: zone, at: [37.5, 57.5], size: [25, 23], icon: idol, tag: idol, label: {fr: Idole, en: Idol}}
      - {kind: zone, at: [62.5, 57.5], size: [25, 23], icon: key, tag: key, label: {fr: Clé, en: Key}}
      - {kind: zone, at: [87.5, 57.5], size: [25, 23], icon: lever, tag: lever, label: {fr: Levier, en: Lever}}
      - {kind: zone, at: [112.5, 57.5], size: [25, 23], icon: materials, tag: materials, label: {fr: Matériaux, en: Materials}}
      - {kind: zone, at: [12.5, 80.5], size: [25, 23], icon: scroll, tag: scroll, label: {fr: Parchemin, en: Scroll}}
      - {kind: zone, at: [37.5, 80.5], size: [25, 23], icon: target, tag: target, label: {fr: Cible, en: Target}}
      - {kind: zone, at: [62.5, 80.5], size: [25, 23], icon: terminal, tag: terminal, label: {fr: Terminal, en: Terminal}}
      - {kind: zone, at: [87.5, 80.5], size: [25, 23], icon: torch, tag: torch, label: {fr: Torche, en: Torch}}
      - {kind: zone, at: [112.5, 80.5], size: [25, 23], icon: vehicle, tag: vehicle, label: {fr: Véhicule, en: Vehicle}}
  people:
    title: {fr: Personnages et combats, en: Characters and combat}
    description: "elder, golem, guardian, monster, prisoner, skull, swords, villager, warrior, zombie."
    schematic: true
    table: [125, 46]
    objects:
      - {kind: zone, at: [12.5, 11.5], size: [25, 23], icon: elder, tag: elder, label: {fr: Ancien, en: Elder}}
      - {kind: zone, at: [37.5, 11.5], size: [25, 23], icon: golem, tag: golem, label: {fr: Golem, en: Golem}}
      - {kind: zone, at: [62.5, 11.5], size: [25, 23], icon: guardian, tag: guardian, label: {fr: Gardien, en: Guardian}}
      - {kind: zone, at: [87.5, 11.5], size: [25, 23], icon: monster, tag: monster, label: {fr: Monstre, en: Monster}}
      - {kind: zone, at: [112.5, 11.5], size: [25, 23], icon: prisoner, tag: prisoner, label: {fr: Prisonnier, en: Prisoner}}
      - {kind: zone, at: [12.5, 34.5], size: [25, 23], icon: skull, tag: skull, label: {fr: Crâne, en: Skull}}
      - {kind: zone, at: [37.5, 34.5], size: [25, 23], icon: swords, tag: swords, label: {fr: Épées, en: Swords}}
      - {kind: zone, at: [62.5, 34.5], size: [25, 23], icon: villager, tag: villager, label: {fr: Villageois, en: Villager}}
      - {kind: zone, at: [87.5, 34.5], size: [25, 23], icon: warrior, tag: warrior, label: {fr: Guerrier, en: Warrior}}
      - {kind: zone, at: [112.5, 34.5], size: [25, 23], icon: zombie, tag: zombie, label: {fr: Zombie, en: Zombie}}
  textures:
    title: {fr: Textures, en: Textures}
    description: "ash, cliff, field, grass, hill, jungle, lava, marsh, paving, planks, road, rock, rubble, sand, sea, wall, water, wood."
    schematic: true
    table: [125, 92]
    objects:
      - {kind: zone, at: [12.5, 11.5], size: [25, 23], texture: ash, tag: ash, label: {fr: Cendres, en: Ash}}
      - {kind: zone, at: [37.5, 11.5], size: [25, 23], texture: cliff, tag: cliff, label: {fr: Falaise, en: Cliff}}
      - {kind: zone, at: [62.5, 11.5], size: [25, 23], texture: field, tag: field, label: {fr: Champ, en: Field}}
      - {kind: zone, at: [87.5, 11.5], size: [25, 23], texture: grass, tag: grass, label: {fr: Herbe, en: Grass}}
      - {kind: zone, at: [112.5, 11.5], size: [25, 23], texture: hill, tag: hill, label: {fr: Collines, en: Hill}}
      - {kind: zone, at: [12.5, 34.5], size: [25, 23], texture: jungle, tag: jungle, label: {fr: Jungle, en: Jungle}}
      - {kind: zone, at: [37.5, 34.5], size: [25, 23], texture: lava, tag: lava, label: {fr: Lave, en: Lava}}
      - {kind: zone, at: [62.5, 34.5], size: [25, 23], texture: marsh, tag: marsh, label: {fr: Marais, en: Marsh}}
      - {kind: zone, at: [87.5, 34.5], size: [25, 23], texture: paving, tag: paving, label: {fr: Dallage, en: Paving}}
      - {kind: zone, at: [112.5, 34.5], size: [25, 23], texture: planks, tag: planks, label: {fr: Planches, en: Planks}}
      - {kind: zone, at: [12.5, 57.5], size: [25, 23], texture: road, tag: road, label: {fr: Route, en: Road}}
      - {kind: zone, at: [37.5, 57.5], size: [25, 23], texture: rock, tag: rock, label: {fr: Roche, en: Rock}}
      - {kind: zone, at: [62.5, 57.5], size: [25, 23], texture: rubble, tag: rubble, label: {fr: Gravats, en: Rubble}}
      - {kind: zone, at: [87.5, 57.5], size: [25, 23], texture: sand, tag: sand, label: {fr: Sable, en: Sand}}
      - {kind: zone, at: [112.5, 57.5], size: [25, 23], texture: sea, tag: sea, label: {fr: Mer, en: Sea}}
      - {kind: zone, at: [12.5, 80.5], size: [25, 23], texture: wall, tag: wall, label: {fr: Mur, en: Wall}}
      - {kind: zone, at: [37.5, 80.5], size: [25, 23], texture: water, tag: water, label: {fr: Eau, en: Water}}
      - {kind: zone, at: [62.5, 80.5], size: [25, 23], texture: wood, tag: wood, label: {fr: Bois, en: Wood}}
