VAR offingCrossed = false
VAR islandDrawn = false
VAR siblingsOut = false
VAR westSpringNamed = false
VAR eastSpringNamed = false
VAR mespritPleased = false
VAR stairClimbs = 0
VAR azelfPleased = false

=== maud_has_written
There is a note under the pencil.
Maud: "Old Noll has gone to sea, without a boat. Also I have a job for you. Nether Plumb, when you can be spared. I mean, when she can spare you."
~ quest("offing", "begun")

=== nolls_clothes
Old Noll's clothes, folded, with a note in the hat.
{ done("offing"): Somebody has watered them. -> END }
"Something small and blue looked at me, and I have stopped meaning to. Did the islet in four minutes. Seemed a pity to stop. Have borrowed the spare trig stone."
~ camera("sea")
South of the beach, the Offing goes out past the edge of your map.
~ camera("player")

=== the_offing
~ camera("first-cast")
There is no mist here. Past the buoys the sea simply leaves off, and the rest is paper.
~ camera("Leadsman Coe")
Leadsman Coe: Survey ahoy! Nobody has forgotten that bit. Nobody has BEEN. An old man went through it on his back, singing, but he had the luck of the undressed.
~ camera("ferry")
Leadsman Coe: It's all whirlpools, and the ferry won't budge without a chart. We have eight gym leaders aboard, on their outing, and one pack of cards. Come and I'll show you how to sound.
~ camera("player")
~ quest("offing", "blank")

=== landfall
~ offingCrossed = true
~ camera("Old Noll")
An island, with one line of footprints on it. At the end of them, a man in a towel is frying something.
~ camera("player")
~ quest("offing", "ashore")

=== noll_ashore
~ heal()
{
  - done("offing"):
    Old Noll: I must be getting back. I've been meaning to for days. It's lovely to have it again.
  - mespritPleased && azelfPleased:
    -> thanks
  - islandDrawn:
    Old Noll: The pink one is in the west cave. It looked at me, and I cried for an hour about a bicycle. The blue one is up the other, and you know what that did.
    Old Noll: Your lot have had my supper, so they're fit for either.
  - else:
    Old Noll: Sixty-one years I sat on that beach, and it turns out to be mostly kicking.
    Old Noll: I brought you a stone. It's up on the grass. I did wonder why I was so low in the water.
}
-> END

= thanks
Old Noll: They come and sit by my fire, facing inland. Ten years, and they couldn't think who they were missing. They only knew that there used to be three.
Old Noll: I reckon that I was a message. They wanted fetching, and I was what there was to write on.
Old Noll: I won this at a fair when I was nine. I was saving it until I went somewhere.
~ give("Master Ball", 1)
~ quest("offing", "charted")
-> END

=== island_drawn
~ music("legendary")
~ sound("chime")
~ siblingsOut = true
~ emote("player", "alert")
~ face("player", "north")
~ camera("Azelf")
Two small Pokémon have come out of the hill. Each has two tails, and a face that you have seen before with its eyes shut.
They go through your field book without touching it, stop at Lastwater, and stay on that page for some time.
~ emote("Mesprit", "heart")
Old Noll: That'll be the third one's address. They'd go with you, I should think, if they liked the look of you. They're particular.
~ walk("Mesprit", "east, north")
~ walk("Azelf", "east 2, north")
~ siblingsOut = false
~ camera("player")
~ quest("offing", "trials")

=== function trial_passed
~ sound("chime")
{ mespritPleased && azelfPleased:
  ~ quest("offing", "noll")
}

// Mesprit has the feelings that spilled, without the facts.
=== three_springs
~ camera("Mesprit")
Uxie kept what happened. What it felt like ran downhill, and came up here. Mesprit would like to know if you can tell one kind from another.
~ camera("player")

=== mesprit_waiting
You feel suddenly ashamed of having surfed round the back. Mesprit points a tail at the springs.

=== west_spring
{ westSpringNamed: It tastes of stewed tea. -> END }
You put in a hand, and your jaw sets. She is late, and she will be wrong about everything. You have been looking forward to it since lunch, and have got out the good cups.
-> name

= name
What is it?
* [Hatred]
  The water goes flat. Nobody gets out the good cups for that.
  -> name
* [Indigestion]
  Mesprit considers this. It is a contributing factor.
  -> name
+ [Love]
- ~ emote("Mesprit", "heart")
~ sound("chime")
~ westSpringNamed = true
Mesprit turns a somersault. It had that one filed under weather.
-> END

=== east_spring
{ eastSpringNamed: It tastes of wet dog. -> END }
You put in a hand, and your knees go. Some child has given you back the heaviest thing that you own. You would know it anywhere. You would not put it down for the world.
-> name

= name
What is it?
* (grief) [Grief]
  Half of the spring goes still.
  -> name
* (thanks) [Gratitude]
  The water clears, down one side.
  -> name
+ { grief || thanks } [Both]
- ~ emote("Mesprit", "heart")
~ sound("chime")
~ eastSpringNamed = true
Mesprit has been trying for months to get those two apart, and is relieved to hear that it can stop.
-> END

=== middle_spring
{ not (westSpringNamed && eastSpringNamed): This one is too hot to touch yet. Try those on either side. -> END }
~ music("sad")
You put in a hand, and nothing changes. It takes you a moment to see why. Two kitchens, and you know where the spoons go in both.
-> name

= name
Everybody has asked what you saw. Nobody has asked you this. How are you?
* [Fine]
  ~ sound("splash")
  Mesprit throws a quantity of water at you.
  -> name
+ [Happy]
  It is true. You had been afraid that it would be unfair on somebody.
+ [Still angry]
  It is true. You had been keeping it until everybody else had finished.
+ [Tired of being brave]
  It is true. You sit on the sand for a bit, and {lead()} sits on your foot.
- ~ emote("Mesprit", "heart")
~ mespritPleased = true
The spring sinks into the sand, and leaves the way clear. Mesprit would have taken any answer but the one.
~ trial_passed()
-> END

// Azelf asks only that the player go up once more than it sends them down.
=== the_long_stair
~ camera("Azelf")
It is not a long stair at all. Azelf sits at the top, with the look of somebody who knows how it got the name.
~ camera("player")

=== top_step
~ stairClimbs++
{ stairClimbs > 3: -> arrival }
~ emote("Azelf", "alert")
~ sound("warp")
~ fade("white")
~ go("long-stair#foot")
~ fade("in")
{ stairClimbs:
  - 1: You are at the bottom. Halfway up, somebody has put out a deckchair.
  - 2: You are at the bottom. From overhead comes a thud, and then a snore.
  - else: You are at the bottom. Your legs would like a word, and there is a new notice.
}
-> END

= arrival
~ azelfPleased = true
~ face("player", "north")
You put your foot on the top step, and get ready to be at the bottom. You have already begun to turn round and start again.
~ emote("Azelf", "heart")
That was all that it wanted to see.
~ trial_passed()
-> END

=== azelfs_deckchair
It is in the sun, and out of the wind. It has been adjusted to your height. Nobody could say that you had not done enough.
+ [Keep climbing]
+ [Sit down, just for a minute]
  ~ fade("black")
  ~ heal()
  ~ stairClimbs = 0
  ~ go("long-stair#foot")
  ~ fade("in")
  You wake at the bottom, wonderfully rested. None of that counted.
- -> END
