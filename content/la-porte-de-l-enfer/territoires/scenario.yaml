# The island map and the seven territory maps are lost: every outline and position here is ours.
map:
  table: [120, 90]
  texture: sea
  schematic: true
  description:
    fr: Notre reconstitution de Zoukhoï. Au nord, le Mont Zoukhoï (1) ne touche que les Puits de cendres (2), qui mènent à la Vallée des tumulus (3) à l'ouest et à la Jungle hantée (4) à l'est. Au sud se suivent, d'ouest en est, la Crique du crâne (5) et la Jungle méridionale (6), qui ont chacune une plage, puis les Falaises des hurlements (7).
    en: Our reconstruction of Zoukhoï. In the north, Mount Zoukhoï (1) touches only the Ash Pits (2), which lead to the Valley of Barrows (3) in the west and the Haunted Jungle (4) in the east. Along the south, from west to east, lie Skull Cove (5) and the Southern Jungle (6), each with a beach, then the Howling Cliffs (7).
  objects:
    # Neighbours share their corner points, so that each border is a single line.
    - kind: zone
      tag: "1"
      label: {fr: Mont Zoukhoï, en: Mount Zoukhoï}
      texture: lava
      icon: volcano
      points: [[44, 12], [43.7, 9.7], [44.3, 8.2], [46, 7.8], [47.8, 7.4], [49.5, 6.7], [50.7, 5.4], [52.4, 4.7], [54, 4],
               [55.5, 2.6], [57.2, 2.1], [59, 2.4], [61, 3.3], [62.9, 3.7], [64.8, 3.4], [66.6, 3.1], [68.4, 2.9], [70, 3],
               [71.7, 3.8], [73.3, 4.8], [75.3, 5.4], [77.3, 6], [79.3, 6.7], [81.1, 7.2], [82, 8.7], [82, 11], [82.3, 12.6],
               [81.7, 14.3], [80.1, 15.9], [78.7, 17.7], [77.6, 19.5], [77.4, 21.3], [78, 23], [75.5, 24.2], [72.8, 24.9], [70, 24.5],
               [67.2, 24], [64.5, 24.4], [62, 26], [59.1, 24.8], [55.8, 25.6], [52.8, 25.4], [50, 23.5], [47, 23], [47.4, 21.6],
               [46.9, 20.1], [46.4, 18.4], [45.2, 16.8], [44.7, 15], [44.5, 13.3]]
    - kind: zone
      tag: "2"
      label: {fr: Puits de cendres, en: Ash Pits}
      texture: ash
      icon: pit
      points: [[47, 23], [50, 23.5], [52.8, 25.4], [55.8, 25.6], [59.1, 24.8], [62, 26], [64.5, 24.4], [67.2, 24], [70, 24.5],
               [72.8, 24.9], [75.5, 24.2], [78, 23], [78.9, 23.9], [80, 25], [80.8, 26.9], [82.5, 27.7], [84.6, 28.1], [86.3, 29.1],
               [88, 30], [86.2, 32.1], [84.7, 34.3], [83.5, 36.9], [82.7, 39.6], [80, 41], [77.4, 41.5], [74.7, 41.5], [72, 41.2],
               [69.3, 41], [66.6, 41.1], [64, 41.9], [61.3, 42.3], [58.7, 42.7], [56, 43], [53.5, 41.1], [50.4, 40.9], [47.4, 40.6],
               [44.7, 39.3], [42, 38], [40.7, 35.5], [39.7, 32.9], [37.3, 31], [37, 28], [38.5, 27.2], [40.4, 26.9], [42.4, 26.8],
               [43.6, 25.5], [44.7, 23.9], [45.9, 23.4]]
    - kind: zone
      tag: "3"
      label: {fr: Vallée des tumulus, en: Valley of Barrows}
      texture: hill
      icon: barrow
      points: [[37, 28], [37.3, 31], [39.7, 32.9], [40.7, 35.5], [42, 38], [44.7, 39.3], [47.4, 40.6], [50.4, 40.9], [53.5, 41.1],
               [56, 43], [56.8, 46], [57.8, 48.9], [57.9, 51.9], [58, 55], [58, 58], [55, 58.5], [52.5, 60.2], [50, 62.1],
               [46.9, 62.3], [44, 63], [41.7, 61.6], [38.9, 61.2], [36.4, 60], [34.6, 57.8], [32.7, 55.8], [30, 55], [27.4, 54.6],
               [24.8, 53.6], [22.3, 53], [19.7, 52.1], [17.1, 51.7], [14.5, 51.1], [12, 50], [11.2, 48.3], [11.2, 46.5], [11.6, 44.7],
               [12, 42.9], [11.1, 41.2], [11.2, 39.6], [12, 38], [13.1, 37.3], [14.2, 36.1], [15, 34.3], [15.9, 32.6], [17.4, 31.5],
               [18.7, 30.2], [20.7, 30], [22.4, 29.5], [24, 29], [25.6, 27.9], [27.2, 27.9], [29, 28.6], [30.7, 29.2], [32.4, 29.6],
               [34, 28.8], [35.5, 28.2]]
    - kind: zone
      tag: "4"
      label: {fr: Jungle hantée, en: Haunted Jungle}
      texture: wood
      icon: monster
      points: [[56, 43], [58.7, 42.7], [61.3, 42.3], [64, 41.9], [66.6, 41.1], [69.3, 41], [72, 41.2], [74.7, 41.5], [77.4, 41.5],
               [80, 41], [82.7, 39.6], [83.5, 36.9], [84.7, 34.3], [86.2, 32.1], [88, 30], [89.6, 29.8], [91.1, 30.6], [92.8, 30.9],
               [94.3, 31.8], [96, 32.4], [97.6, 32.7], [99.2, 33.2], [100.7, 33.4], [102, 34], [103.8, 34.8], [105, 36], [106.1, 37.3],
               [106.4, 39.1], [106, 41.3], [105.8, 43.3], [106.6, 44.9], [108, 46], [105.6, 47], [103.7, 49], [101.5, 50.5], [99.1, 51.6],
               [96.3, 51.7], [94, 53], [91.8, 55], [90.5, 57.8], [87.5, 59.1], [84.9, 60.8], [84, 64], [81.5, 62], [78.6, 62],
               [75.6, 62.2], [72.8, 61.7], [70, 61], [67.2, 59.6], [64.2, 58.8], [61.1, 58.4], [58, 58], [58, 55], [57.9, 51.9],
               [57.8, 48.9], [56.8, 46]]
    - kind: zone
      tag: "5"
      label: {fr: Crique du crâne, en: Skull Cove}
      texture: rock
      icon: skull
      points: [[12, 50], [14.5, 51.1], [17.1, 51.7], [19.7, 52.1], [22.3, 53], [24.8, 53.6], [27.4, 54.6], [30, 55], [32.7, 55.8],
               [34.6, 57.8], [36.4, 60], [38.9, 61.2], [41.7, 61.6], [44, 63], [43.4, 65.5], [42.9, 68], [42.8, 70.6], [42, 73],
               [40.5, 75], [40.1, 77.5], [39, 79.7], [38, 82], [35.6, 81.8], [33.6, 82.5], [31.8, 83.1], [30.2, 82.5], [29, 83],
               [27.9, 81.7], [27.4, 79.8], [27, 77.7], [26, 76], [24.7, 75], [23.2, 74.2], [21.5, 73.6], [19.7, 73.2], [18, 73],
               [16.5, 73.3], [14.9, 74.2], [13.2, 75.2], [11.7, 76], [10.2, 76.4], [9, 76], [8.4, 75.1], [7.9, 73.9], [7.6, 72.3],
               [7, 70.6], [6.5, 68.8], [5, 67.2], [4.3, 65.5], [4.2, 63.8], [5, 62], [6.2, 60.9], [7.2, 59.5], [7.8, 57.7],
               [8.8, 56.2], [9.4, 54.4], [10.8, 53.2], [11.3, 51.4]]
    - kind: zone
      tag: "6"
      label: {fr: Jungle méridionale, en: Southern Jungle}
      texture: jungle
      icon: palm
      points: [[44, 63], [46.9, 62.3], [50, 62.1], [52.5, 60.2], [55, 58.5], [58, 58], [61.1, 58.4], [64.2, 58.8], [67.2, 59.6],
               [70, 61], [72.8, 61.7], [75.6, 62.2], [78.6, 62], [81.5, 62], [84, 64], [84.7, 66.5], [84.6, 69.1], [85.7, 71.5],
               [86, 74], [87.5, 76.6], [88.7, 79.3], [90, 82], [88.4, 82], [86.9, 82], [85.4, 82.4], [83.9, 83.3], [82.4, 83.9],
               [80.9, 84.8], [79.5, 86], [77.8, 86.2], [75.9, 85.7], [74, 85], [72.5, 85.1], [70.9, 85.2], [69.2, 85.3], [67.5, 85.3],
               [65.7, 85.4], [64, 85.4], [62.3, 85.4], [60.5, 85.3], [58.8, 85.3], [57.1, 85.2], [55.5, 85.1], [54, 85], [52.2, 84.8],
               [50.4, 84.8], [48.6, 84.4], [46.9, 84.1], [45.3, 83.4], [43.7, 83.1], [42.2, 82.5], [40.7, 82.6], [39.3, 82.4], [38, 82],
               [39, 79.7], [40.1, 77.5], [40.5, 75], [42, 73], [42.8, 70.6], [42.9, 68], [43.4, 65.5]]
    - kind: zone
      tag: "7"
      label: {fr: Falaises des hurlements, en: Howling Cliffs}
      texture: cliff
      icon: cliff
      points: [[108, 46], [108.9, 47.4], [110.2, 48.5], [111.8, 49.3], [113.5, 50.1], [114.1, 51.7], [114.7, 53.2], [115.3, 54.7], [116, 56],
               [116.2, 57.6], [116.7, 59.4], [116.4, 61.2], [116.2, 63.1], [115.2, 64.9], [114.5, 66.6], [114.2, 68.4], [114, 70], [112.4, 70.6],
               [111.5, 72], [110.8, 73.8], [110.1, 75.5], [108.8, 76.8], [107.2, 77.5], [105.7, 78.4], [104, 79], [102.3, 79.1], [100.8, 80.1],
               [99.3, 81.3], [97.7, 82.2], [95.8, 82.1], [93.8, 81.5], [91.8, 81.2], [90, 82], [88.7, 79.3], [87.5, 76.6], [86, 74],
               [85.7, 71.5], [84.6, 69.1], [84.7, 66.5], [84, 64], [84.9, 60.8], [87.5, 59.1], [90.5, 57.8], [91.8, 55], [94, 53],
               [96.3, 51.7], [99.1, 51.6], [101.5, 50.5], [103.7, 49], [105.6, 47]]
    - kind: scenery
      label: &beach {fr: Plage, en: Beach}
      texture: sand
      points: [[29, 83], [27.9, 81.7], [27.4, 79.8], [27, 77.7], [26, 76], [24.7, 75], [23.2, 74.2], [21.5, 73.6], [19.7, 73.2],
               [18, 73], [16.5, 73.3], [14.9, 74.2], [13.2, 75.2], [11.7, 76], [10.2, 76.4], [9, 76], [11, 77.8], [13.5, 77.4],
               [16, 76.4], [18.5, 76.2], [21.2, 76.8], [23.4, 78.4], [24.6, 80.6], [26.4, 82.6]]
    - kind: scenery
      label: *beach
      texture: sand
      points: [[54, 85], [55.5, 85.1], [57.1, 85.2], [58.8, 85.3], [60.5, 85.3], [62.3, 85.4], [64, 85.4], [65.7, 85.4], [67.5, 85.3],
               [69.2, 85.3], [70.9, 85.2], [72.5, 85.1], [74, 85], [72, 86.8], [68, 87.8], [64, 88], [60, 87.8], [56, 86.8]]
    - {kind: arrow, from: [112, 20], to: [112, 6], text: "N", label: {fr: Nord, en: North}}
    - {kind: note, at: [24, 6], text: {fr: Notre reconstitution, en: Our reconstruction}}

# Zones are 30 cm apart, as the rules for three or more sides require. A tag is the number of the territory of origin.
maps:
  mont:
    title: {fr: Mont Zoukhoï, en: Mount Zoukhoï}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est sur le petit bord gauche. On arrive par les Puits de cendres (2) sur le petit bord droit.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is along the left short edge. Contingents arrive from the Ash Pits (2) along the right short edge.
    objects:
      - {kind: zone, at: [60, 30], size: [120, 60], texture: lava, label: &ground {fr: Sol du territoire (motif sans effet en jeu), en: Ground of the territory (the pattern has no effect in play)}}
      - {kind: objective, at: [10, 30], size: [20, 60], tag: G, illustrative: true, icon: banner, label: {fr: Garnison, en: Garrison}}
      - {kind: objective, at: [110, 30], size: [20, 60], tag: "2", illustrative: true, icon: pit, label: {fr: Arrivée par les Puits de cendres (frontière supposée), en: Arrival from the Ash Pits (assumed border)}}
  puits:
    title: {fr: Puits de cendres, en: Ash Pits}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par le Mont Zoukhoï (1) sur le petit bord gauche, par la Vallée des tumulus (3) en bas à droite, par la Jungle hantée (4) en haut à droite.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from Mount Zoukhoï (1) along the left short edge, from the Valley of Barrows (3) bottom right, from the Haunted Jungle (4) top right.
    objects:
      - {kind: zone, at: [60, 30], size: [120, 60], texture: ash, label: *ground}
      - {kind: objective, at: [60, 30], size: [20, 30], tag: G, illustrative: true, icon: banner, label: {fr: Garnison, en: Garrison}}
      - {kind: objective, at: [10, 30], size: [20, 60], tag: "1", illustrative: true, icon: volcano, label: {fr: Arrivée par le Mont Zoukhoï (frontière supposée), en: Arrival from Mount Zoukhoï (assumed border)}}
      - {kind: objective, at: [110, 52.5], size: [20, 15], tag: "3", illustrative: true, icon: barrow, label: {fr: Arrivée par la Vallée des tumulus (frontière supposée), en: Arrival from the Valley of Barrows (assumed border)}}
      - {kind: objective, at: [110, 7.5], size: [20, 15], tag: "4", illustrative: true, icon: monster, label: {fr: Arrivée par la Jungle hantée (frontière supposée), en: Arrival from the Haunted Jungle (assumed border)}}
  vallee:
    title: {fr: Vallée des tumulus, en: Valley of Barrows}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par les Puits de cendres (2) en haut à gauche, par la Jungle hantée (4) en haut à droite, par la Crique du crâne (5) en bas à gauche, par la Jungle méridionale (6) en bas à droite.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from the Ash Pits (2) top left, from the Haunted Jungle (4) top right, from Skull Cove (5) bottom left, from the Southern Jungle (6) bottom right.
    objects:
      - {kind: zone, at: [60, 30], size: [120, 60], texture: hill, label: *ground}
      - {kind: objective, at: [60, 30], size: [20, 30], tag: G, illustrative: true, icon: banner, label: {fr: Garnison, en: Garrison}}
      - {kind: objective, at: [10, 7.5], size: [20, 15], tag: "2", illustrative: true, icon: pit, label: {fr: Arrivée par les Puits de cendres (frontière supposée), en: Arrival from the Ash Pits (assumed border)}}
      - {kind: objective, at: [110, 7.5], size: [20, 15], tag: "4", illustrative: true, icon: monster, label: {fr: Arrivée par la Jungle hantée (frontière supposée), en: Arrival from the Haunted Jungle (assumed border)}}
      - {kind: objective, at: [10, 52.5], size: [20, 15], tag: "5", illustrative: true, icon: skull, label: {fr: Arrivée par la Crique du crâne (frontière supposée), en: Arrival from Skull Cove (assumed border)}}
      - {kind: objective, at: [110, 52.5], size: [20, 15], tag: "6", illustrative: true, icon: palm, label: {fr: Arrivée par la Jungle méridionale (frontière supposée), en: Arrival from the Southern Jungle (assumed border)}}
  hantee:
    title: {fr: Jungle hantée, en: Haunted Jungle}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par les Puits de cendres (2) en haut à gauche, par la Vallée des tumulus (3) en bas à gauche, par la Jungle méridionale (6) en bas à droite, par les Falaises des hurlements (7) en haut à droite.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from the Ash Pits (2) top left, from the Valley of Barrows (3) bottom left, from the Southern Jungle (6) bottom right, from the Howling Cliffs (7) top right.
    objects:
      - {kind: zone, at: [60, 30], size: [120, 60], texture: wood, label: *ground}
      - {kind: objective, at: [60, 30], size: [20, 30], tag: G, illustrative: true, icon: banner, label: {fr: Garnison, en: Garrison}}
      - {kind: objective, at: [10, 7.5], size: [20, 15], tag: "2", illustrative: true, icon: pit, label: {fr: Arrivée par les Puits de cendres (frontière supposée), en: Arrival from the Ash Pits (assumed border)}}
      - {kind: objective, at: [10, 52.5], size: [20, 15], tag: "3", illustrative: true, icon: barrow, label: {fr: Arrivée par la Vallée des tumulus (frontière supposée), en: Arrival from the Valley of Barrows (assumed border)}}
      - {kind: objective, at: [110, 52.5], size: [20, 15], tag: "6", illustrative: true, icon: palm, label: {fr: Arrivée par la Jungle méridionale (frontière supposée), en: Arrival from the Southern Jungle (assumed border)}}
      - {kind: objective, at: [110, 7.5], size: [20, 15], tag: "7", illustrative: true, icon: cliff, label: {fr: Arrivée par les Falaises des hurlements, en: Arrival from the Howling Cliffs}}
  crique:
    title: {fr: Crique du crâne, en: Skull Cove}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par la Vallée des tumulus (3) sur le petit bord gauche, par la Jungle méridionale (6) sur le petit bord droit.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from the Valley of Barrows (3) along the left short edge, from the Southern Jungle (6) along the right short edge.
    objects:
      - {kind: zone, at: [60, 30], size: [120, 60], texture: rock, label: *ground}
      - {kind: objective, at: [60, 30], size: [20, 30], tag: G, illustrative: true, icon: banner, label: {fr: Garnison, en: Garrison}}
      - {kind: objective, at: [10, 30], size: [20, 60], tag: "3", illustrative: true, icon: barrow, label: {fr: Arrivée par la Vallée des tumulus (frontière supposée), en: Arrival from the Valley of Barrows (assumed border)}}
      - {kind: objective, at: [110, 30], size: [20, 60], tag: "6", illustrative: true, icon: palm, label: {fr: Arrivée par la Jungle méridionale (frontière supposée), en: Arrival from the Southern Jungle (assumed border)}}
  meridionale:
    title: {fr: Jungle méridionale, en: Southern Jungle}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par la Vallée des tumulus (3) en haut à gauche, par la Jungle hantée (4) en haut à droite, par la Crique du crâne (5) en bas à gauche, par les Falaises des hurlements (7) en bas à droite.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from the Valley of Barrows (3) top left, from the Haunted Jungle (4) top right, from Skull Cove (5) bottom left, from the Howling Cliffs (7) bottom right.
    objects:
      - {kind: zone, at: [60, 30], size: [120, 60], texture: jungle, label: *ground}
      - {kind: objective, at: [60, 30], size: [20, 30], tag: G, illustrative: true, icon: banner, label: {fr: Garnison, en: Garrison}}
      - {kind: objective, at: [10, 7.5], size: [20, 15], tag: "3", illustrative: true, icon: barrow, label: {fr: Arrivée par la Vallée des tumulus (frontière supposée), en: Arrival from the Valley of Barrows (assumed border)}}
      - {kind: objective, at: [110, 7.5], size: [20, 15], tag: "4", illustrative: true, icon: monster, label: {fr: Arrivée par la Jungle hantée (frontière supposée), en: Arrival from the Haunted Jungle (assumed border)}}
      - {kind: objective, at: [10, 52.5], size: [20, 15], tag: "5", illustrative: true, icon: skull, label: {fr: Arrivée par la Crique du crâne (frontière supposée), en: Arrival from Skull Cove (assumed border)}}
      - {kind: objective, at: [110, 52.5], size: [20, 15], tag: "7", illustrative: true, icon: cliff, label: {fr: Arrivée par les Falaises des hurlements, en: Arrival from the Howling Cliffs}}
  falaises:
    title: {fr: Falaises des hurlements, en: Howling Cliffs}
    schematic: true
    description:
      fr: Table de 120 × 60 cm, dans une disposition de notre choix. La Garnison (G) est au centre. On arrive par la Jungle hantée (4) sur le petit bord gauche, par la Jungle méridionale (6) sur le petit bord droit.
      en: A 120 × 60 cm table, in a layout of our choosing. The Garrison (G) is in the centre. Contingents arrive from the Haunted Jungle (4) along the left short edge, from the Southern Jungle (6) along the right short edge.
    objects:
      - {kind: zone, at: [60, 30], size: [120, 60], texture: cliff, label: *ground}
      - {kind: objective, at: [60, 30], size: [20, 30], tag: G, illustrative: true, icon: banner, label: {fr: Garnison, en: Garrison}}
      - {kind: objective, at: [10, 30], size: [20, 60], tag: "4", illustrative: true, icon: monster, label: {fr: Arrivée par la Jungle hantée, en: Arrival from the Haunted Jungle}}
      - {kind: objective, at: [110, 30], size: [20, 60], tag: "6", illustrative: true, icon: palm, label: {fr: Arrivée par la Jungle méridionale, en: Arrival from the Southern Jungle}}
