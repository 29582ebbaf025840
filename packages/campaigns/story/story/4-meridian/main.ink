VAR sawStoppedClock = false
VAR dialsCrossed = false
VAR clockStruck = false
VAR hoistLowered = false
VAR maudOnTheRoof = false
VAR wrenOffTheRoof = false
VAR maudConfessed = false

// A misfiled book is 0 until it is found, 1 while it is carried, and 2 once it is shelved.
VAR risingBook = 0
VAR faceBook = 0
VAR lakeBook = 0

=== five_to_nine
~ camera("tower")
Meridian has four thousand clocks, and not one of them is ticking.
~ camera("player")
~ walk("player", "steps")
~ face("player", "Dobbs")
Clerk Dobbs: We have a warrant for one field book. It says that we may go in as soon as you open.
Porter: And so you may, sir. We open at nine.
Clerk Dobbs: It has been five to nine since TUESDAY. I have it written on my hand.
~ face("Porter", "player")
~ face("player", "Porter")
Porter: A word, surveyor. Horace at the gym keeps the town clock. She didn't care for the look of that warrant, so she is leaning on the pendulum.
Porter: It keeps out everybody who uses doors.
~ camera("drainpipe")
Porter: It did not keep out a girl with a Zoroark. She has been inside since last night, and I can't go in after her until nine.
~ camera("player")
~ sawStoppedClock = true
~ quest("archive", "clock")

=== town_clock
{ clockStruck:
  It is running at a trot, to catch up. Thursday went by a moment ago.
- else:
  Five to nine. The minute hand is trembling, like somebody holding a heavy door.
}

=== time_lock
A time lock. It is set for just after you no longer need it.

=== dobbs_in_the_queue
Clerk Dobbs: Have you been waiting long? I have only just got here. So has my beard.

=== archive_porter
{
  - maudConfessed:
    Porter: That Miss Pellow signed the visitors' book on her way out. Under "Purpose of visit" she put "Overdue".
  - clockStruck:
    Porter: We are open. I have never been so sorry to say it.
  - else:
    Porter: The gym is across the top of the square. It is Hortense, really, but her father's name was already on the door.
}

=== meridian_baker
{
  - mistGone:
    Baker Nell: Forty buns, to No. 2, Lastwater. To another BAKER! He has been passing them off! And now I have the Psyduck to explain it to.
  - maudConfessed:
    Baker Nell: Lastwater, they're saying. I have a standing order for forty buns, with no address. I've been feeding them to the Psyduck for ten years.
  - clockStruck:
    Baker Nell: Three days of breakfast, and then lunch, lunch, tea, lunch. I am run off my feet.
  - else:
    Baker Nell: I take the loaves out at nine. I don't like to think about it.
}

=== north_carrier
{ maudConfessed:
  Carrier Blythe: This way for Rime Pass and Winterbourne. The sanatorium took in two hundred people one night, all wet. Nobody has ever asked from where.
- else:
  Carrier Blythe: No going north until the Archive has stamped my waybill. I wouldn't, anyway. It's snowing mist.
}

=== east_sweep
{ maudConfessed:
  Sweep Hobb: Ashen Road, for Cinderford. They have a bell at the foundry that came down the river. Nobody dares ring it.
- else:
  Sweep Hobb: I'm sweeping the east road. Come back when you have done at the Archive, and I may have found it.
}

=== horace_beaten
Horace: Every field book in Aldermark must be lodged at the Archive. Maud Pellow brought that one herself, by night, and asked me to look the other way.
Horace: I am slow at looking away. She had been crying, and she had worn her india rubber down to a crumb.
Horace: Well. My arm is tired. Shall we let it be nine?
~ fade("black")
~ go("meridian#gym")
~ fade("in")
~ camera("tower")
~ sound("bell")
~ shake(1)
The town clock strikes. Four thousand others clear their throats and agree.
~ camera("archive")
Clerk Dobbs: At last! What for?
~ walk("Dobbs", "steps")
~ clockStruck = true
~ camera("player")
~ quest("archive", "stacks")

=== the_front_desk
~ walk("player", "desk")
~ face("player", "west")
Miss Quire: Quietly, please. If you are with the men in grey, the exit is behind you. If you are after them, it is three floors up.
Miss Quire: The shelves roll, but the brakes lock if a book is missing. And that girl has been moving books, to slow them down. She has put them on the FLOOR.
Miss Quire: Put each one where it belongs. You will want this. The only other light up there is alive.
~ give("Lantern", 1)

=== book_on_rising
HOW TO RISE IN THE WORLD. "Keep warm, and expect to be knocked back once. You will be left alone to prove yourself. Flour the board."
Wren has pencilled in the margin: "If this is you, {player()}, go home." You take it along.
~ risingBook = 1

=== book_on_faces
TWO HANDS AND A PRETTY FACE. "She was easily wound up, and one hand was shorter than the other. At midnight she struck, twelve times. I oiled her."
The margin says: "I mean it. Also, chapter six is filthy." You take it along.
~ faceBook = 1

=== book_on_lakes
THE LAKES OF ALDERMARK. The contents list eleven, and there are ten chapters. This one has been out of place for years, and its dust has a thumbprint in it.
Wren has written nothing in the margin but a 9. You take it along.
~ lakeBook = 1

=== the_hoist
A rope is tied off on a cleat. You let it go, and the book hoist rattles down to the front hall.
~ sound("unlock")
~ hoistLowered = true

=== the_binder
{ maudConfessed:
  Binder: I had a look at that book. The last leaf wasn't torn out, it was cut, with a ruler. You only do that if you mean to keep it.
- else:
  Binder: She went up the ladder an hour ago, and I haven't heard a page turn since. Let me see to your spines first.
}
~ heal()
~ sound("heal")

=== the_roof
~ music("rival")
// By way of the dome, so that a follower ends up behind the player, and not where Maud will stand.
~ walk("player", "leads")
~ walk("player", "line")
~ face("player", "Wren")
~ face("Wren", "player")
Wren: It was in the rain gauge. Ten years, and she wrapped it so that it wouldn't get wet.
Wren: I haven't opened it. I'm to take it straight to Mr Sallow. If somebody were to beat me, of course, I'd have no choice.
~ battle("Wren on the roof")
~ music("mist")
Wren: "Ninth of October. Dam failed, ten past two. Lastwater under by three. Somebody rang the bell for forty minutes."
Wren: "Tenth. Counted the survivors. They do not cry. They ask me the way home, because I am the surveyor."
Wren: "Eleventh. Went down to the lake, and spoke to Uxie. It keeps what people cannot carry. Asked how much it could take."
Wren: "Twelfth. Fine, with some..." It says "some mist". Then there's a page gone. {player()}, who does she mean? Who asked?
~ music("none")
~ maudOnTheRoof = true
~ sound("stairs")
Maud: One hundred and six steps. It says a hundred and four on the plan.
~ walk("Maud", "player")
~ face("player", "Maud")
~ emote("Wren", "alert")
Maud: I asked. The mist did not blow in off the sea, though I have let people think so.
Maud: I went home, and got out the great map, and found Lastwater.
Maud: I rubbed it out.
~ music("sad")
Maud: They all slept that night. I was proud of that. But a village is too much for one small creature to hold, and it has been spilling ever since.
+ [Then draw it back]
  Maud: I could have, for about a day. Then there was a reason not to.
+ [What was on the last page?]
  Maud: A measurement. Three feet and one inch. It is of no use to the public.
+ [Show her the mason's paper]
  Maud: Yes. With the stone gone, nobody could draw it back. I was thorough.
- Wren: I'm from there. Aren't I? That's why you took me on. I thought it was my handwriting.
Maud: Your handwriting is a disgrace. Yes.
~ walk("Wren", "Maud")
~ face("Maud", "Wren")
Wren: You took my street, and my mother's face, and whoever it was that I had hold of. And you left me the letting go.
Wren: You missed a bit.
Maud: Wren.
Wren: It's all right. There's a bearing to the lake on page ten. Mr Sallow and I will go and finish it for you.
~ walk("Wren", "pipe")
~ face("player", "Wren")
~ face("Maud", "Wren")
~ face("Wren", "south")
~ wait(1)
~ wrenOffTheRoof = true
~ wait(1)
~ face("Maud", "player")
Maud: She has taken the drainpipe. She always did prefer the direct route.
Maud: The lake cannot be reached from this side. They will have to go round by the dam, and so will you.
Maud: This is my own map. It will take you back to any town that you have stood in.
~ give("Town Map", 1)
Maud: The survivors were nursed at Winterbourne, to the north. Their bell washed up at Cinderford, to the east. People there will tell you things.
Maud: When they have, you might still come home for your tea. I mean that the office will be open.
~ fade("black")
~ maudConfessed = true
~ go("meridian#archive")
~ setTime("morning")
~ heal()
~ fade("in")
~ quest("archive", "read")
~ quest("bell", "begun")
~ quest("register", "begun")
