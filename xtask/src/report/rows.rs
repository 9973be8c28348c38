//! What each row of the docs' tables is, by the name that its benchmark gives it.

pub type Descriptions = &'static [(&'static str, &'static str)];

pub const MORE_GAMES: Descriptions = &[
    ("asteroids", "An example"),
    ("caves", "An example"),
    ("maze", "An example"),
    ("sand", "An example"),
    ("trials:SampledCity", "The city, with a stream and four sampled effects"),
    ("trials:Art1500", "The city, with 1.5 MB more art"),
    ("trials:State250", "The city, with 250 KB more state"),
];

pub const WORKLOADS: Descriptions = &[
    ("city_scroll", "Three layers, 24 sprites and a HUD, scrolling"),
    ("city_still", "The same, with a still camera and 8 sprites moving"),
    ("platform_room", "One room, a hero and three coins"),
    ("bricks", "62 rectangles, 22 of them moving"),
    ("scaled_120", "The scrolling city at 120x120"),
    ("scaled_128", "At 128x128"),
    ("scaled_160", "At 160x160"),
    ("idle", "The room, with nothing moving"),
];

pub const SCENES: Descriptions = &[
    ("tiles", "16x16 tiles of 4 bits, two in three repeating their neighbour"),
    ("tiles_rgb444", "The same in RGB444"),
    ("tiles_320x240", "On a 320x240 panel"),
    ("tiles_scaled_200", "At 200x200, a ratio with no fast path"),
    ("tiles_oled", "Dithered on a 128x64 OLED"),
    ("tiles_shrunk_to_oled", "At 160x128, shrunk to that OLED"),
    ("tiles_8x8", "8x8 tiles"),
    ("tiles_13x11", "13x11 tiles"),
    ("tiles_shared", "`tiles`, stored as a [compact map](maps.md#large-maps) is"),
    ("unique_1_bit", "No tile twice in a row: 1 bit a pixel"),
    ("unique_2_bits", "2 bits"),
    ("unique_4_bits", "4 bits"),
    ("unique_8_bits", "8 bits, in eight palettes of 256"),
    ("unique_16_bits", "16 bits"),
    ("unique_8x8", "4 bits, 8x8"),
    ("unique_turned", "4 bits, in all eight orientations"),
    ("isometric", "A 32x16 floor, with a 32x40 prop in one cell of four"),
    ("fade", "A still map that fades, in RGB444"),
    ("photo_tinted", "A tinted 16-bit picture, in RGB444"),
    ("text_page", "A full page of wrapped text"),
    ("parallax", "`tiles`, and two sparse layers with parallax"),
    ("sprites_200", "`tiles`, and 200 cut-outs of 16x16, which overflow the list"),
    ("sprites_turned_60", "60 turned by a quarter"),
    ("sprites_zoomed_30", "30 at three times the size"),
    ("sprites_16_bits_60", "60 of 16 bits"),
    ("sprites_soft_60", "60 with partial alpha"),
    ("sprites_translucent_60", "60 at half opacity"),
    ("shadows_30", "30 translucent ellipses"),
    ("circles_30", "30 outlined circles"),
    ("lines_30", "30 lines"),
    ("rects_500", "500 rectangles of 2x2"),
    ("particles_500", "500 `Particles` of that size"),
    ("particles_500_in_a_heap", "500 within 40x40 pixels"),
    ("particles_1000", "1,000 particles"),
    ("translucent_screen", "A translucent fill of the whole screen"),
    ("translucent_screen_rgb444", "The same in RGB444"),
    ("sprites_rotated_32", "32 cut-outs of 32x32 on black, turning, at scales of 0.5 to 1.4"),
    ("sprites_stretched_12", "`tiles`, and 12 parts stretched to 50x35 and flashed"),
    ("nine_slice", "`tiles`, and a frame of 220x80"),
    ("plane", "The map of `tiles`, turned and enlarged 1.5 times"),
    ("ground", "That map in perspective on two thirds of the screen, with five sprites"),
    ("ground_8x8", "The same with 8x8 tiles"),
    ("waves", "`tiles`, with an offset for each row"),
    ("bitmap_doubled", "A 120x120 `Bitmap` of noise in four colours, doubled"),
    ("tile_map", "`tiles`, from a `TileMap`"),
    ("tile_map_lights_6", "The same under six soft lights of radius 48"),
    ("painter", "`canvas.paint` on the whole screen"),
    ("sprites_added_30", "`tiles`, and 30 cut-outs added"),
    ("circles_multiplied_30", "`tiles`, and 30 discs multiplied"),
    ("polygons_15", "`tiles`, and 15 pentagons"),
    ("thick_lines_30", "`tiles`, and 30 lines 4 pixels thick"),
    ("rounded_rects_30", "`tiles`, and 30 rounded rectangles of 48x24"),
    ("y_sorted_10", "`tiles`, and 10 cut-outs sorted among props of 16x32 in one cell of eight"),
    ("y_sorted_100", "The same with 100 cut-outs"),
    ("y_sorted_drawings_40", "The same with 40, each added by `scene.draw`"),
    ("dialogue", "`tiles`, and a question with a portrait, four answers and nine-slice frames"),
];

pub const TONES: Descriptions = &[
    ("voices_8", "Eight voices"),
    ("voices_4", "The first four of them"),
    ("silent", "Silence"),
    ("medley", "A song of six tracks, an engine, and an effect every 11 ticks"),
    ("top_c", "Eight square waves at C7"),
    ("sines", "Eight sines"),
    ("hiss", "Eight noises at 31,000 Hz"),
];

pub const RECORDED: Descriptions = &[
    ("samples_8", "Eight samples, from a fourth down to an octave up"),
    ("samples_8_high", "The same at `quality = high`"),
    ("samples_8_low", "The same at `quality = low`"),
    ("stream", "A stream"),
    ("module_16", "The example's module of 16 channels, over the whole song"),
];

pub const MODULES: Descriptions = &[
    ("bb.s3m", "`bb.s3m` of Debian's `bb`, at 16 voices"),
    ("bb3.s3m", "`bb3.s3m` of the same package"),
    ("pingus-3.it", "`pingus-3.it` of Debian's `pingus-data`, at 16 voices"),
];

pub const WORLDS: Descriptions = &[
    ("bodies_32", "32 bodies in 240x240"),
    ("bodies_60", "60 bodies in 240x240"),
    ("bodies_600", "600 bodies in 2400x240"),
    ("bodies_600_square", "600 bodies in 759x759, where the heap is three times as deep"),
];

pub const PHYSICS_CALLS: Descriptions = &[
    ("walk", "A step of one character who walks on tiles"),
    ("ray", "A ray of 260 pixels past tiles and 60 bodies"),
    ("overlap", "An overlap query among 60 bodies"),
];

pub const PATHS: Descriptions = &[
    ("maze", "The worst of 20 mazes, corner to corner, with reading out the path"),
    ("open", "The same with no walls"),
    ("sight", "A line of sight of 20 by 9 cells"),
];

pub const SAVES: Descriptions = &[("small", "Two numbers"), ("large", "About 1,000 numbers")];

pub const FIRST_BUILDS: Descriptions = &[
    ("new_project", "`scanbeam run` in a new project"),
    ("checkout", "`cargo run --release` in a checkout, with every game and example"),
];

pub const EDITS: Descriptions = &[
    ("new_code", "A new project's code"),
    ("code", "The large project's code"),
    ("sprite", "Its small sprite"),
    ("cells", "Its map, with a cell of each layer changed"),
    ("map", "Its map, with every cell changed, and the set of tiles in use too"),
    ("tileset", "Its tileset's picture"),
];

pub const IMPORTS: Descriptions = &[
    ("map.tmx 128", "A Tiled map of three CSV layers, 128x128"),
    ("map.tmx 405", "The same, 405x405"),
    ("map.tmj 128", "A Tiled map as JSON, 128x128"),
    ("map.tmj 405", "The same, 405x405"),
    ("map.ldtk 32", "An LDtk level with an IntGrid and stacked auto-tiles, 32x32"),
    ("map.ldtk 128", "The same, 128x128"),
    ("sheet.png 64", "A PNG sheet of 16 cells of 16x16"),
    ("sheet.png 1024", "The same with 4,096 cells"),
    ("photo.png 240", "A PNG in full colour, 240x240"),
    ("photo.png 960", "The same, 960x960"),
    ("art.aseprite 8", "An Aseprite file of 8 frames, 32x32 in three layers"),
    ("art.aseprite 500", "The same with 500 frames"),
    ("font.bdf 100", "A BDF font of 100 glyphs of 16x16"),
    ("font.bdf 7000", "The same with 7,000 glyphs"),
    ("font.ttf 8", "A TrueType font at 8 pixels"),
    ("font.ttf 96", "The same at 96 pixels"),
    ("song.ogg 10", "Ten seconds of Ogg, in stereo at 44,100 Hz"),
    ("song.ogg 180", "Three minutes of it"),
];
