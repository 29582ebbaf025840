VAR lastRoadDrawn = false
VAR topStreetDrawn = false
VAR middleStreetDrawn = false
VAR sallowAside = false
VAR nightWalked = 0
VAR lampsDrowned = false
VAR wrenInTheAttic = false
VAR floodSeen = false
VAR uxieTired = false
VAR housesNamed = 0
VAR mistGone = false
VAR bellHung = false
VAR forgaveMaud = false

=== last_road_back
~ emote("Aunt Medlar", "alert")
~ fade("white")
People get up from under the hedges, with their bags packed. They go by you in twos and threes, not talking. Wren is first, and Maud is last.
~ fade("in")
Aunt Medlar: All the way from Cinderford, by the look of their feet. Have you a hand free, dear, before you go after them?
~ quest("lastwater", "road")

=== garrick_on_the_hill
{ mistGone:
  Old Garrick: I can see my own chimney. It wants pointing. I shall go down when they have finished with that bell.
- else:
  Old Garrick: This is where we stood. She counted us, and then she counted us again, as if one might have been behind another.
  Old Garrick: I'll go no further until there's something to go to. I have seen it go once.
}

=== the_last_shore
~ music("none")
~ recall()
~ walk("player", "brink")
~ face("player", "north")
~ camera("fifth house")
The road goes down into a lake, and does not come up. It is not water. It is ten years of mist, lying so thick that it has a shore.
~ camera("player")
~ music("sad")
~ face("Wren", "player")
Wren: I thought that I'd feel something. I do. I want the lavatory, and I know exactly where it was.
~ camera("down")
Wren: There are steps, and you can breathe it. Half the village has gone down to stand where their kitchens were. They're arguing already.
~ camera("player")
Wren: Sallow's boat is here, with the oars put away neatly. I'll go ahead, and find the bottom. I've had the practice.
~ walk("Wren", "down")
~ quest("lastwater", "street")

=== maud_on_the_shore
Maud: Nine houses on the street, numbered from the west. I could tell you whose. But I only ever knew where they were, and it is not the same.
Maud: Ask the people. I did not, and that was the error.

=== nurse_on_the_shore
Nurse: Matron sent me, with two hundred and twelve blankets. She says that this time we are to be early.
~ heal()
~ sound("heal")
~ setRespawn()

=== tolland_on_the_shore
Tolland: I HAVE BROUGHT THE BELL. I'm told there is a tower under that. I shall wait here, and NOT RUSH YOU.

=== under_the_lake
The mist closes over your head. It is not cold. Weed sways in it, out of habit.
~ camera("no2")
Three doorsteps stand in a row, leading up to nothing.
~ camera("player")

=== nyes_tale
{ topStreetDrawn:
  Baker Nye: You've even got the crack over the door. I was going to see to that.
- else:
  Baker Nye: I can't give you a number. But my oven kept both my neighbours' walls warm, and neither of them ever said a word about coal.
}

=== teals_tale
{ topStreetDrawn:
  Mrs Teal: That's the window. I keep wanting to go and shut it.
- else:
  Mrs Teal: The sun came up in our side window, with nobody's house in the way. It woke the baby at five all summer. I'd give anything.
}

=== top_street_stands
~ camera("no2")
The pencil lines go black. Three houses lean together, and take each other's weight.
~ camera("way")
~ sound("wind")
There is more street, further down.
~ camera("player")

=== primers_tale
{ middleStreetDrawn:
  Miss Primer: Correct. But I should have liked to see your working.
- else:
  Miss Primer: Old Garrick lived between my school and the lodging house. He had tables through one wall all day, and long division through the other all night.
}

=== tansys_tale
{ middleStreetDrawn:
  Mrs Tansy: That's the back bedroom, with the lamp. I never let it again. Well, it was under a lake.
- else:
  Mrs Tansy: I took lodgers, next door to the inn. Only the one, that year, and he never set foot in it.
}
Mrs Tansy: An engineer, and so careful. He would count us all for cake, and cut it exactly, and find that he had left himself out.

=== landlords_tale
{ middleStreetDrawn:
  Landlord: There's the slate, behind the bar. Oh, now it's ALL coming back.
- else:
  Landlord: I rolled the sexton home every night, and it was only the one door. I did it that night, too. I have thought about that.
}

=== abels_tale
{ middleStreetDrawn:
  Sexton Abel: So near the tower. I could have done it in my socks.
- else:
  Sexton Abel: The water came from the east. Of these five, it got to mine first, and I dreamt that I was having a bath.
}

=== middle_street_stands
~ camera("no6")
Five roofs settle, like hens. That is eight.
~ camera("way")
~ sound("wind")
Nobody has a tale about the last house. They look at you, and stand back from the steps.
~ camera("player")

=== wren_at_the_foot
{
  - floodSeen:
    Wren: Go gently. It's been holding on for ten years, and nobody has told it that it can stop. I'd bite.
  - sallowAside:
    Wren: It's calling you, not me. I'll come when I have finished looking at this bit of wall.
  - else:
    ~ camera("attic")
    Wren: That's our roof. It never went, it only sank. I have got as far as here four times.
    Wren: He's standing in front of the window. Mind the Bronzong. It puts up walls, and the rest get fat behind them.
    ~ camera("player")
}
~ heal()
~ sound("heal")
~ setRespawn()

=== sallow_at_the_window
~ music("villain")
~ recall()
~ walk("player", "path")
~ face("player", "north")
~ face("Sallow", "player")
Sallow: I have asked it. It cannot put down a part. It is all or none, and everything must have somebody to go back to.
Sallow: So I have been through the stock. There is one item that nobody has missed. It is in this attic, and it is yours.
Sallow: I have given Respite to four thousand and seven people, and I was wrong each time. But you were three years old. I think that this once I may be right.
+ [It's mine. Stand aside.]
  Sallow: Yes, it is. I have said that to nobody, and I should have said it to them all.
+ [Is it very bad?]
  Sallow: No. It is the best thing that anybody did that night. That is what I would spare you.
- Sallow: I should like to be sure that it will bear the load. I did not test the last one.
~ battle("Sallow at the window")
~ music("sad")
Sallow: I find it sound.
Sallow: Mind the sill. I shall be here, if you want anybody to hate afterwards.
~ walk("Sallow", "aside")
~ sallowAside = true
~ quest("lastwater", "attic")

=== sallow_waits
{ floodSeen:
  Sallow: You are still standing. I had allowed for less. It is to the west, among the stones, and it is very tired.
- else:
  Sallow: It takes forty minutes. I have been through it twice.
}

=== the_night
It is very small, and somebody has been keeping it warm. It does not shy away from you.
+ [Pick it up]
+ [Not yet] -> END
- ~ sound("chime")
~ fade("white")
~ go("lastwater-night#step")
~ dress("player", "toddler")
~ face("player", "south")
~ wait(1)
~ fade("in")
You are three. You are up in the NIGHT.
~ face("Wenny", "player")
Wenny: If you tell, I'll say you dreamt it. Take that key out of your mouth.
Wenny: We're going to swing on the bell rope. It doesn't ring if you're light, and I have had no pudding on purpose.
Wenny: Hold my hand. This one, the other's for the rope. Now, what must you never, ever do?
+ [Let go]
- Wenny: Good. Come on, then.
~ walk("Wenny", "lane")
~ face("Wenny", "east")

=== wenny_waits
Wenny: Come ON. It's this way, where the tower is.

=== wenny_in_the_lane
~ walk("player", "Wenny")
~ face("Wenny", "player")
Wenny: Big steps, for the dark part. One for the chain and two for the pin...
You do the door. It is your bit. She has never had to learn it.
~ walk("Wenny", "green")
~ face("Wenny", "east")
~ nightWalked = 1

=== let_go
~ walk("Wenny", "rope")
~ walk("player", "beside")
~ face("Wenny", "north")
~ face("player", "west")
Wenny: Me first, because of being six.
~ music("none")
~ wait(1)
~ face("player", "east")
~ camera("river")
The river has stopped making its noise.
~ sound("rumble")
~ shake(2)
~ flood(26)
~ wait(0.5)
~ camera("lane")
~ flood(20)
~ wait(0.5)
~ flood(13)
~ sound("splash")
~ lampsDrowned = true
~ camera("player")
~ flood(0)
~ face("Wenny", "east")
~ emote("Wenny", "alert")
Wenny: That's our gate. That's our gate going past.
Wenny: Nobody's got their light on. MUM! Why has nobody got their light on?
~ face("Wenny", "north")
~ shake(0.5)
She pulls the rope. She hangs on it, and kicks. The bell does not even clear its throat.
~ flood_paving(9)
~ wait(0.5)
~ flood_paving(8)
~ sound("splash")
The water comes over the step, and takes your feet out behind you. She has you by the hand. You fly from her like washing.
Wenny: It won't go. It needs both.
~ music("mist")
You know about this. When Mum needs both hands, you let go and stand still, and she comes back for you. You are very good at it.
+ [Let go]
- ~ face("Wenny", "player")
Wenny: No. Stop it. Somebody else will wake up. Somebody big.
~ camera("lane")
~ wait(2)
~ camera("player")
Nobody wakes up.
+ [Let go]
- Wenny: I've GOT you! Stop wriggling! I'm the eldest, and I SAY!
She is much stronger than you, and she is never going to open that hand. But you know how to make yours small, for sleeves.
+ [Let go]
- ~ music("none")
~ fade("black")
~ sound("splash")
~ wait(2)
You stand still, as well as you can.
~ sound("bell")
~ wait(1)
~ sound("bell")
One for the chain. Two for the pin. She drags the second, and leaves a gap for you.
~ sound("bell")
~ wait(1)
~ sound("bell")
Far behind, a window turns yellow. Then another. She goes on leaving the gap.
~ wait(1)
Miles later, somebody with a pencil behind her ear says a word that you are not allowed, and wades in.
~ nightWalked = 2
~ wrenInTheAttic = true
~ dress("player", "player")
~ go("lastwater-attic#rug")
~ fade("in")
~ walk("Wren", "player")
~ face("player", "Wren")
Wren: You have been standing there for forty minutes. Was it my face? You can say, if it was my face when I did it.
+ [You didn't let go. I did.]
+ [You needed both hands]
- Wren: No. I have had this dream every night for ten years, I think I would know who...
~ music("sad")
She looks down at her left hand. It is shut. She rang with it shut, hooked through the rope.
Wren: It never comes open. In the dream. I thought that was because I'd shut it too late.
~ emote("Wren", "alert")
Wren: You WRIGGLED. I told you and TOLD you, and you wriggled! Ten years! I have been eating FOG!
+ [Sorry, Wenny]
  Wren: Oh, don't. Don't call me that. You were three, you idiot. You were being good.
+ [It worked]
  Wren: It did not WORK, it only... Two hundred and eleven. Oh, I hate that. Don't you ever be right again.
- Wren: I had you the whole time.
She tries the hand. It opens, like anybody's. She uses it to hit you on the arm.
~ emote("Wren", "heart")
Then she needs both.
~ fade("black")
~ wrenInTheAttic = false
~ floodSeen = true
~ heal()
~ wait(1)
~ fade("in")
After a good while she climbs out of the window, to blow her nose in private.
~ quest("lastwater", "uxie")

=== the_names
~ recall()
~ music("none")
{ caught("Uxie"):
  The ball clicks, and sinks an inch into the ground. You let Uxie out again. Whoever it belongs to now, it has still got the village.
- else:
  Uxie settles on the stones, too tired to be frightened. It has not dropped anything.
}
~ fade("black")
It weighs no more than an apple. It takes you and Wren together to carry it up the street.
~ uxieTired = true
~ heal()
~ go("lastwater-lost#brink")
~ face("player", "north")
~ fade("in")
~ face("Sallow", "player")
Sallow: Each of them must be handed back by name, to a place that is drawn. I cannot draw, and you do not know them.
Sallow: Say if I go too fast. I have never done it for anybody.
~ face("Sallow", "north")
You open the field book.
~ music("sad")
~ camera("first house")
Sallow: No. 1. Joseph Barm. Ann Barm. Peter Barm, eleven weeks.
~ house_named()
Sallow: No. 2. Alfred Nye. Susan Nye. Tom, and Little Tom.
~ house_named()
Baker Nye: Here.
Sallow: No. 3. Margaret Teal. Kit Teal, Polly Teal, Sam Teal.
~ house_named()
Mrs Teal: Here. All here.
~ camera("fifth house")
~ house_named()
~ house_named()
He does not hurry. He does the school, and the yards behind it, and the farms. Each name is answered, from the shore or from a long way down the road.
~ house_named()
~ camera("seventh house")
~ house_named()
~ house_named()
Your pencil wears to the wood. Wren has the next one ready.
~ camera("ninth house")
~ house_named()
Sallow: No. 9. Ione.
~ wait(1)
Sallow: Wren.
Wren: Here. For both.
~ camera("player")
~ music("none")
Sallow: {player()}.
+ [Here]
- Sallow: Yes. Thank you.
~ wait(1)
~ emote("Uxie", "question")
Wren: It's still holding on. I made that two hundred and eleven, and I have had all my long division back.
~ camera("gap")
-> short

= short
No. 6 will not take the ink. Who has been left out?
* [Maud Pellow]
  The name rolls off the page. Along the shore, Maud shakes her head. She only ever came to measure.
  -> short
* [Uxie]
  The name rolls off the page. It was here before the houses, and has never wanted cake.
  -> short
+ [Edmund Sallow]
- ~ camera("player")
~ face("player", "Sallow")
Sallow: I was out, that night. I was at a dinner.
Sallow: I do write it. It goes at the foot of the sheet, where one signs. I did not think that they would want it back.
~ face("Mrs Tansy", "Sallow")
Mrs Tansy: Want has nothing to do with it. You have the back bedroom.
~ walk("Mrs Teal", "Sallow")
~ face("Sallow", "Mrs Teal")
Mrs Teal: Ten years I've had nobody to be angry with. Say it. And then say the other thing.
~ wait(1)
Sallow: Edmund Sallow.
Sallow: I am sorry.
Mrs Teal: I dare say. Come round on Thursday, and I'll shout at you.
Sallow: Thank you. At what time?
~ camera("gap")
~ house_named()
~ camera("Uxie")
~ face("player", "north")
Two hundred and twelve. Uxie is shaking from head to tails. It has held on for so long that it does not know what else hands are for.
You know just what to tell it.
+ [Let go]
- ~ wait(1)
~ emote("Uxie", "heart")
~ sound("wind")
~ shake(2)
~ fade("white")
It puts it down.
~ mistGone = true
~ go("lastwater#brink")
~ setTime("morning")
~ face("player", "north")
~ music("title")
~ wait(1)
~ fade("in")
~ camera("Mrs Tansy")
It goes out of the valley like breath off a window, and keeps going. At Weirhead the spillways run clear. All round the coast, people stop with a cup halfway.
~ camera("tower")
~ wait(1)
~ camera("player")
The grass is wet. Somebody's washing is still out.
~ emote("Tolland at the brink", "alert")
Tolland: A TOWER! I said that I'd bring a ladder, and I have borrowed one off a yeast seller!
Baker Nye: That is MY...
~ fade("black")
~ sound("knock")
~ bellHung = true
~ recall()
~ walk("player", "rope")
~ face("player", "Wren")
~ face("Wren", "player")
~ music("none")
~ fade("in")
Wren: Me first, because of being sixteen.
~ sound("bell")
~ wait(1)
~ sound("bell")
She drags the second, and holds out the rope.
+ [Three for the door]
- ~ sound("bell")
~ music("home-town")
~ camera("no-9")
Eight doors open along the street. At the ninth, a curtain moves.
~ camera("player")
~ setRespawn()
~ quest("lastwater", "picture")
-> END

=== function house_named
~ housesNamed++
~ sound("chime")
~ wait(0.5)

=== wren_at_home
~ music("sad")
~ recall()
~ walk("player", "rope")
~ face("player", "Wren")
~ face("Wren", "player")
Wren: There's one page left. Who Lives There, for No. 9. Go on, I'm holding my stomach in.
You do Wren taller. The extra inch beads up, and rolls off. You do yourself. For your mother you have nothing to go on, so you leave room.
~ camera("Maud")
That leaves an inch and a half. Across the green, Maud is measuring something that she has already measured.
~ walk("Maud", "margin")
~ camera("player")
~ face("Maud", "player")
~ face("player", "Maud")
Maud: That margin is regulation. Nothing need go in it. I mean that I am not asking.
Wren: Don't look at me. She stole you, and she sat up with me through the measles, and I have booked my temper until spring. It's your pencil.
+ [Draw Maud in]
  ~ forgaveMaud = true
  You put her at the edge, with one cup too many. Then all three of you watch the ink, to see whether it is true.
  ~ wait(2)
  ~ sound("chime")
  It dries.
  Maud: The ears are out by a quarter of an inch. I mean thank you. I mean that I am sorry. I do not need to correct that one.
+ [Leave her out]
  You rule the border, quite straight. It does not lean at all.
  ~ wait(1)
  Maud: Yes. That is accurate. I should have marked you down for anything else.
  Maud: I am sorry. That is not an appeal. It is a figure that I had left out.
- ~ camera("no-9")
Maud: Your mother did not answer. Nobody gave her to Uxie, so it could not give her back. She walked in by herself, and she will have to be drawn out.
~ camera("player")
Wren: We haven't got a face between us.
Maud: She worked at Datum, north of here, up the Long Chain. They have a chair there that nobody sits in. Somebody will know what goes in it.
~ fade("black")
~ quest("lastwater", "drawn")
~ quest("league", "begun")
~ fade("in")

=== tolland_at_the_tower
Tolland: It's flat, it's dented, and a child could have cast it better. Four hundred tries, and I was never even CLOSE.

=== abel_at_home
Sexton Abel: They have given me my job back. I've asked for a second rope, tied to my foot.

=== teal_at_home
Mrs Teal: Everything's ruined, and I have cried twice, and I know where all of it goes.

=== nye_at_home
Baker Nye: There's a little yellow thing on the island, turning somersaults. I took it a bun. It held it for a second, and then put it down, just to show me.

=== tansy_at_home
Mrs Tansy: He put his head down for ten minutes, and woke up not knowing the name of the cat. I have never seen a man so pleased.
