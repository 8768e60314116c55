<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="answers" tests="153" failures="27" errors="0">
    <testcase classname="answers.sprite_corner" name="the corner is half the size from the middle"/>
    <testcase classname="answers.sprite_corner" name="a sprite need not be square"/>
    <testcase classname="answers.sprite_corner" name="a corner can be a fraction or negative"/>
    <testcase classname="answers.sprite_corner" name="random cases"/>
    <testcase classname="answers.graph_to_screen" name="up on the graph is up on the screen"/>
    <testcase classname="answers.graph_to_screen" name="zooming leaves the cannon where it is"/>
    <testcase classname="answers.graph_to_screen" name="random cases"/>
    <testcase classname="answers.wrap_around" name="a ship comes back on the opposite side">
      <failure message="missing">There is no file wrap_around.rs.</failure>
    </testcase>
    <testcase classname="answers.wrap_around" name="it stays until there is a gap">
      <failure message="missing">There is no file wrap_around.rs.</failure>
    </testcase>
    <testcase classname="answers.wrap_around" name="at a corner it wraps on both axes">
      <failure message="missing">There is no file wrap_around.rs.</failure>
    </testcase>
    <testcase classname="answers.wrap_around" name="random cases">
      <failure message="missing">There is no file wrap_around.rs.</failure>
    </testcase>
    <testcase classname="answers.in_box" name="a point past any side is outside"/>
    <testcase classname="answers.in_box" name="only the left and top edges count"/>
    <testcase classname="answers.in_box" name="random cases"/>
    <testcase classname="answers.on_border" name="the border goes all the way round">
      <failure message="missing">There is no file on_border.rs.</failure>
    </testcase>
    <testcase classname="answers.on_border" name="the border ends where the window does">
      <failure message="missing">There is no file on_border.rs.</failure>
    </testcase>
    <testcase classname="answers.on_border" name="random cases">
      <failure message="missing">There is no file on_border.rs.</failure>
    </testcase>
    <testcase classname="answers.button_at" name="buttons are numbered along the rows"/>
    <testcase classname="answers.button_at" name="a button owns only its left and top edges"/>
    <testcase classname="answers.button_at" name="there are no buttons beyond the keypad"/>
    <testcase classname="answers.button_at" name="random cases"/>
    <testcase classname="answers.boxes_overlap" name="a gap on any side keeps them apart"/>
    <testcase classname="answers.boxes_overlap" name="touching is not overlapping">
      <failure message="wrong answer">You count touching as overlapping. Look for a `&lt;=` that should be `&lt;`.

    0   1   2
  0 aaaabbbb.
    aaaabbbb
  1 .   .   .

a = 1 by 1 at (0, 0)
b = 1 by 1 at (1, 0)
expected false
returned true</failure>
    </testcase>
    <testcase classname="answers.boxes_overlap" name="a cross overlaps with no corner inside"/>
    <testcase classname="answers.boxes_overlap" name="random cases">
      <failure message="wrong answer">You count touching as overlapping. Look for a `&lt;=` that should be `&lt;`.

    0   1   2
  0 aaaabbbb.
    aaaabbbb
  1 .   .   .

a = 1 by 1 at (0, 0)
b = 1 by 1 at (1, 0)
expected false
returned true</failure>
    </testcase>
    <testcase classname="answers.is_parked" name="a lorry must fit from end to end">
      <failure message="wrong answer">You test only the car&apos;s centre.

    0   1   2
  0 cccc.   .
    cccc
  1 ####bbbb.
    ####bbbb
  2 bbbbbbbb.
    bbbbbbbb
  3 .   .   .
    (c is car, b is bay, # is both)

car = 1 by 2 at (0, 0)
bay = 2 by 2 at (0, 1)
expected false
returned true</failure>
    </testcase>
    <testcase classname="answers.is_parked" name="a car may touch the lines">
      <failure message="wrong answer">You test only the car&apos;s centre.

    0   1   2
  0 cccc.   .
    cccc
  1 ####bbbb.
    ####bbbb
  2 bbbbbbbb.
    bbbbbbbb
  3 .   .   .
    (c is car, b is bay, # is both)

car = 1 by 2 at (0, 0)
bay = 2 by 2 at (0, 1)
expected false
returned true</failure>
    </testcase>
    <testcase classname="answers.is_parked" name="random cases">
      <failure message="wrong answer">You test only the car&apos;s centre.

    0   1   2
  0 cccc.   .
    cccc
  1 ####bbbb.
    ####bbbb
  2 bbbbbbbb.
    bbbbbbbb
  3 .   .   .
    (c is car, b is bay, # is both)

car = 1 by 2 at (0, 0)
bay = 2 by 2 at (0, 1)
expected false
returned true</failure>
    </testcase>
    <testcase classname="answers.shared_rect" name="corners overlap either way round"/>
    <testcase classname="answers.shared_rect" name="one can be inside or across the other"/>
    <testcase classname="answers.shared_rect" name="touching or apart they share nothing">
      <failure message="wrong answer">You return a rectangle with no area when they only touch. That should be `None`.

    expected          yours
    0   1   2         0   1   2
  0 aaaabbbb.       0 aaaa*bbb.
    aaaabbbb          aaaa*bbb
  1 .   .   .       1 .   .   .
    (* is the answer)

a = 1 by 1 at (0, 0)
b = 1 by 1 at (1, 0)
expected None
returned Some(0 by 1 at (1, 0))</failure>
    </testcase>
    <testcase classname="answers.shared_rect" name="random cases">
      <failure message="wrong answer">You return a rectangle with no area when they only touch. That should be `None`.

    expected          yours
    0   1   2         0   1   2
  0 aaaabbbb.       0 aaaa*bbb.
    aaaabbbb          aaaa*bbb
  1 .   .   .       1 .   .   .
    (* is the answer)

a = 1 by 1 at (0, 0)
b = 1 by 1 at (1, 0)
expected None
returned Some(0 by 1 at (1, 0))</failure>
    </testcase>
    <testcase classname="answers.balls_overlap" name="both radii count"/>
    <testcase classname="answers.balls_overlap" name="touching is not overlapping"/>
    <testcase classname="answers.balls_overlap" name="a circle has no corners"/>
    <testcase classname="answers.balls_overlap" name="random cases"/>
    <testcase classname="answers.ball_in_arena" name="the arena is round"/>
    <testcase classname="answers.ball_in_arena" name="a ball larger than the arena is never in"/>
    <testcase classname="answers.ball_in_arena" name="random cases"/>
    <testcase classname="answers.hits_ring" name="a ball is safe outside or in the hole">
      <failure message="compile error">error: expected expression, found `}`
 --&gt; chapters/04-circles/exercises/hits_ring.rs:5:1
  |
5 | }
  | ^ expected expression</failure>
    </testcase>
    <testcase classname="answers.hits_ring" name="touching either rim is safe">
      <failure message="compile error">error: expected expression, found `}`
 --&gt; chapters/04-circles/exercises/hits_ring.rs:5:1
  |
5 | }
  | ^ expected expression</failure>
    </testcase>
    <testcase classname="answers.hits_ring" name="a ball larger than the hole cannot hide in it">
      <failure message="compile error">error: expected expression, found `}`
 --&gt; chapters/04-circles/exercises/hits_ring.rs:5:1
  |
5 | }
  | ^ expected expression</failure>
    </testcase>
    <testcase classname="answers.hits_ring" name="random cases">
      <failure message="compile error">error: expected expression, found `}`
 --&gt; chapters/04-circles/exercises/hits_ring.rs:5:1
  |
5 | }
  | ^ expected expression</failure>
    </testcase>
    <testcase classname="answers.bird_hitbox" name="with no inset the hitbox is the picture"/>
    <testcase classname="answers.bird_hitbox" name="the inset comes off every side"/>
    <testcase classname="answers.bird_hitbox" name="a negative inset makes it larger"/>
    <testcase classname="answers.bird_hitbox" name="random cases"/>
    <testcase classname="answers.points_scored" name="a pipe scores on one frame only"/>
    <testcase classname="answers.points_scored" name="every pipe that is passed scores"/>
    <testcase classname="answers.points_scored" name="random cases"/>
    <testcase classname="answers.clearance" name="a pipe can be on any side">
      <failure message="panic">    3   4
  3 bbbb.
    bbbb
  4 .   .
    (b is bird)

bird = 1 by 1 at (3, 3)
pipes = []
expected None
but it panicked: index out of bounds: the len is 0 but the index is 0, on line 4</failure>
    </testcase>
    <testcase classname="answers.clearance" name="at a corner the larger gap decides">
      <failure message="panic">    3   4
  3 bbbb.
    bbbb
  4 .   .
    (b is bird)

bird = 1 by 1 at (3, 3)
pipes = []
expected None
but it panicked: index out of bounds: the len is 0 but the index is 0, on line 4</failure>
    </testcase>
    <testcase classname="answers.clearance" name="the nearest pipe decides">
      <failure message="panic">    3   4
  3 bbbb.
    bbbb
  4 .   .
    (b is bird)

bird = 1 by 1 at (3, 3)
pipes = []
expected None
but it panicked: index out of bounds: the len is 0 but the index is 0, on line 4</failure>
    </testcase>
    <testcase classname="answers.clearance" name="a hit leaves no clearance">
      <failure message="panic">    3   4
  3 bbbb.
    bbbb
  4 .   .
    (b is bird)

bird = 1 by 1 at (3, 3)
pipes = []
expected None
but it panicked: index out of bounds: the len is 0 but the index is 0, on line 4</failure>
    </testcase>
    <testcase classname="answers.clearance" name="random cases">
      <failure message="panic">    3   4
  3 bbbb.
    bbbb
  4 .   .
    (b is bird)

bird = 1 by 1 at (3, 3)
pipes = []
expected None
but it panicked: index out of bounds: the len is 0 but the index is 0, on line 4</failure>
    </testcase>
    <testcase classname="answers.slide_across" name="with nothing in the way it takes the whole step"/>
    <testcase classname="answers.slide_across" name="it stops flush on either side"/>
    <testcase classname="answers.slide_across" name="the nearest tile stops it in any order"/>
    <testcase classname="answers.slide_across" name="random cases"/>
    <testcase classname="answers.lands_on" name="no fall is too fast to land"/>
    <testcase classname="answers.lands_on" name="only a fall from above is a landing"/>
    <testcase classname="answers.lands_on" name="random cases"/>
    <testcase classname="answers.one_sided_wall" name="only the left face is solid"/>
    <testcase classname="answers.one_sided_wall" name="touching is blocked but part way through is free"/>
    <testcase classname="answers.one_sided_wall" name="the nearest wall in its rows stops it"/>
    <testcase classname="answers.one_sided_wall" name="random cases"/>
    <testcase classname="answers.pixel_index" name="rows follow each other at four bytes a pixel"/>
    <testcase classname="answers.pixel_index" name="a pixel past any side has no bytes"/>
    <testcase classname="answers.pixel_index" name="random cases"/>
    <testcase classname="answers.map_pixel" name="a pixel need not be square"/>
    <testcase classname="answers.map_pixel" name="just off the field there is no pixel"/>
    <testcase classname="answers.map_pixel" name="random cases"/>
    <testcase classname="answers.paint_under" name="mud counts under the car but not beside it"/>
    <testcase classname="answers.paint_under" name="any part of a pixel counts"/>
    <testcase classname="answers.paint_under" name="there is no mud off the map"/>
    <testcase classname="answers.paint_under" name="random cases"/>
    <testcase classname="answers.rebound" name="only the part that goes in changes"/>
    <testcase classname="answers.rebound" name="the surface can be tilted"/>
    <testcase classname="answers.rebound" name="a ball that is leaving carries on"/>
    <testcase classname="answers.rebound" name="random cases"/>
    <testcase classname="answers.push_apart" name="the lighter one moves further"/>
    <testcase classname="answers.push_apart" name="two on one spot part up and down"/>
    <testcase classname="answers.push_apart" name="random cases"/>
    <testcase classname="answers.back_out" name="it leaves by the side that it came in"/>
    <testcase classname="answers.back_out" name="on a slant it stops as soon as it is out"/>
    <testcase classname="answers.back_out" name="touching or apart there is no push"/>
    <testcase classname="answers.back_out" name="random cases"/>
    <testcase classname="answers.nearest_on_rail" name="beside the rail it is where the shadow falls"/>
    <testcase classname="answers.nearest_on_rail" name="it stops at each end"/>
    <testcase classname="answers.nearest_on_rail" name="a rail with no length is one point"/>
    <testcase classname="answers.nearest_on_rail" name="random cases"/>
    <testcase classname="answers.laps_gained" name="only a car between the posts counts"/>
    <testcase classname="answers.laps_gained" name="a car on the line is past it"/>
    <testcase classname="answers.laps_gained" name="random cases"/>
    <testcase classname="answers.through_smoke" name="a ray goes in and comes out again"/>
    <testcase classname="answers.through_smoke" name="either end can be inside"/>
    <testcase classname="answers.through_smoke" name="touching or missing there is no smoke"/>
    <testcase classname="answers.through_smoke" name="random cases"/>
    <testcase classname="answers.grow_wall" name="each side moves out by half of the box"/>
    <testcase classname="answers.grow_wall" name="the box need not be square"/>
    <testcase classname="answers.grow_wall" name="a size of zero adds nothing"/>
    <testcase classname="answers.grow_wall" name="random cases"/>
    <testcase classname="answers.padded_room" name="no wall is too thin"/>
    <testcase classname="answers.padded_room" name="two bounces share one frame"/>
    <testcase classname="answers.padded_room" name="random cases"/>
    <testcase classname="answers.closest_shave" name="it can be nearest at any moment of the frame">
      <failure message="missing">There is no file closest_shave.rs.</failure>
    </testcase>
    <testcase classname="answers.closest_shave" name="both move at once">
      <failure message="missing">There is no file closest_shave.rs.</failure>
    </testcase>
    <testcase classname="answers.closest_shave" name="touching or overlapping leaves no gap">
      <failure message="missing">There is no file closest_shave.rs.</failure>
    </testcase>
    <testcase classname="answers.closest_shave" name="random cases">
      <failure message="missing">There is no file closest_shave.rs.</failure>
    </testcase>
    <testcase classname="answers.in_sail" name="each edge can keep a point out"/>
    <testcase classname="answers.in_sail" name="the corners can go either way round"/>
    <testcase classname="answers.in_sail" name="a point on an edge is not in it"/>
    <testcase classname="answers.in_sail" name="random cases"/>
    <testcase classname="answers.widest_gap" name="the gap can face an edge of the rock"/>
    <testcase classname="answers.widest_gap" name="the rock can be on any side"/>
    <testcase classname="answers.widest_gap" name="random cases"/>
    <testcase classname="answers.rock_drilled" name="a dent earns nothing"/>
    <testcase classname="answers.rock_drilled" name="only the rock ahead counts"/>
    <testcase classname="answers.rock_drilled" name="an edge owns its top end"/>
    <testcase classname="answers.rock_drilled" name="random cases"/>
    <testcase classname="answers.shared_bits" name="a pixel must be solid in both"/>
    <testcase classname="answers.shared_bits" name="the second row can be to either side"/>
    <testcase classname="answers.shared_bits" name="rows that are eight or more apart share nothing"/>
    <testcase classname="answers.shared_bits" name="random cases"/>
    <testcase classname="answers.sword_swing" name="the hitbox turns round with the knight"/>
    <testcase classname="answers.sword_swing" name="it harms each layer in its set and no other"/>
    <testcase classname="answers.sword_swing" name="random cases"/>
    <testcase classname="answers.hard_drop" name="its lowest solid pixel stops on the floor"/>
    <testcase classname="answers.hard_drop" name="any of its rows can catch on the rubble"/>
    <testcase classname="answers.hard_drop" name="a shelf stops it only from above"/>
    <testcase classname="answers.hard_drop" name="random cases"/>
    <testcase classname="answers.jump_allowed" name="a press can be six frames late"/>
    <testcase classname="answers.jump_allowed" name="a press can be six frames early"/>
    <testcase classname="answers.jump_allowed" name="each count has its own limit"/>
    <testcase classname="answers.jump_allowed" name="random cases"/>
    <testcase classname="answers.on_scaffold" name="only feet that were on the ground snap"/>
    <testcase classname="answers.on_scaffold" name="a plank holds only feet that were above it"/>
    <testcase classname="answers.on_scaffold" name="random cases"/>
    <testcase classname="answers.catch_cloud" name="it catches only feet that cross its top from above"/>
    <testcase classname="answers.catch_cloud" name="the columns count at the moment of meeting"/>
    <testcase classname="answers.catch_cloud" name="it carries for the rest of the frame"/>
    <testcase classname="answers.catch_cloud" name="random cases"/>
    <testcase classname="answers.which_cell" name="cells count up from zero"/>
    <testcase classname="answers.which_cell" name="left of zero they are negative"/>
    <testcase classname="answers.which_cell" name="a line belongs to the cell on its right"/>
    <testcase classname="answers.which_cell" name="random cases"/>
    <testcase classname="answers.dodgem_pairs" name="no pair is missed whichever way the cars go"/>
    <testcase classname="answers.dodgem_pairs" name="a crowd keeps to the budget"/>
    <testcase classname="answers.dodgem_pairs" name="random cases"/>
    <testcase classname="answers.wrapped_pairs" name="rocks meet across an edge"/>
    <testcase classname="answers.wrapped_pairs" name="rocks meet across the corner"/>
    <testcase classname="answers.wrapped_pairs" name="rocks that meet in two places are one pair"/>
    <testcase classname="answers.wrapped_pairs" name="random cases"/>
  </testsuite>
</testsuites>