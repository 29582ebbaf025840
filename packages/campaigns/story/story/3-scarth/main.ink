VAR northRoadDrawn = false
VAR topRowTaken = false
VAR crusherUnbarred = false
VAR masonAt = ""
VAR crusherStopped = false
VAR crakeLeft = false
VAR sawMaudsOrder = false
VAR topRowDrawn = false
VAR grittHome = false
VAR gymLadderDown = false
VAR aditOpen = false
VAR orchardCaveOpen = false

=== north_road_back
Roadman: North! I knew it was round here somewhere. That's Gannet Cliffs, and Scarth at the top of them.
Roadman: There was a label on the stone. "Last one. Do not send for more. Send help. Ashlar, mason." I took it for a sort of invoice.
~ quest("stones", "cliffs")

=== top_row_goes
~ masonAt = "door"
~ sound("rumble")
~ shake(0.5)
Scarth thumps. You can feel it in your fillings, once a second, from somewhere down in the quarry.
~ camera("Gritt")
Gritt: CHIP! Dinner! I have a gym to open, and I'll not call you again!
Chip: In a minute!
~ music("villain")
~ camera("Porter")
Clerk: Next! One trig stone, Top Row. Mind your fingers.
~ walk("Porter", "west")
~ sound("rumble")
~ shake(1)
~ camera("terrace")
Gritt: CHIP! If I have to come down there, I will...
~ music("none")
~ sound("wind")
~ fade("white")
~ topRowTaken = true
~ fade("in")
~ wait(1)
~ emote("Chip", "question")
Chip: Coming! Coming, um.
~ camera("yard")
~ face("Mason", "north")
~ wait(0.5)
~ face("Mason", "south")
Outside the mason's yard, an old man has taken off his cap. He is the only one who has noticed. Then he notices your field book.
~ emote("Mason", "alert")
~ walk("Mason", "north")
~ sound("unlock")
~ masonAt = ""
~ camera("player")
~ quest("stones", "mason")

=== chip
{
  - topRowDrawn:
    Chip: I came the first time I was called today. I got my temperature taken.
  - sawMaudsOrder:
    Chip: Mr Ashlar has put that white stone back. Is it for anything? I'm ever so hungry.
  - else:
    Chip: I can stay out as long as I like. Nobody minds. I thought that it would be better than this.
}

=== ashlar
{
  - mistGone:
    Ashlar: My barrow was outside this morning. Oiled. There's a docket on the handle, and under "Reason for delay" she has put "Maud Pellow".
    -> END
  - topRowDrawn:
    Ashlar: Two dozen stones to put back, and no barrow. When you see Maud Pellow, mention the barrow. Start with that.
    -> END
  - sawMaudsOrder:
    Ashlar: It is set, by the steps. Go and draw, before that boy gets used to it.
    -> END
  - has("Power Gloves"):
    Ashlar: Pit head, top of the town. Down the Incline, second left, and up through the hopper. When the thumping stops, I'll come.
    -> END
}
Ashlar: A field book. So the roadman can read. I'm Ashlar. I cut every trig stone in Aldermark, and I can tell them apart by the noise they make breaking.
Ashlar: A place that is only misted, you can draw back. Break its stone, and there's nowhere to stand while you do it.
+ [Is Top Row gone for good?]
  Ashlar: I don't know what that is. But the last one only cracked. I heard it. They'll have to put it through again.
+ [Why does nobody stop them?]
  Ashlar: They have a paper. And every time we get up a mob, they crush the place where we agreed to meet.
- Ashlar: Their door is barred, but the crusher is fed from below. Go in at the pit head, and down the Old Incline. You'll want these.
~ give("Power Gloves", 1)
Ashlar: Lean on a boulder, and it will see reason. And if they show you the paper... Well. You needn't read to the bottom.
~ quest("stones", "incline")

=== adit_boulder
A boulder plugs the old adit. Salt has crusted on one side of it, and the other smells of apples.
{ not has("Power Gloves"): -> END }
~ sound("push")
~ shake(0.5)
~ aditOpen = true
You roll it aside. The Salt Galleries and the Old Incline are one hole again.

=== orchard_boulder
A draught whistles round this boulder. It would take a better grip than most people have.
{ not has("Power Gloves"): -> END }
~ sound("push")
~ shake(0.5)
~ orchardCaveOpen = true
It rolls away, and the whistling stops. The tunnel runs clear from Orchard Way to Scarth.

=== crusher_unbarred
You come up among trig stones, standing in rows with labels round their necks.
~ camera("mat")
~ shake(0.5)
~ sound("unlock")
The next thump shakes the bar off the front door. That will be handy, if anybody should need a nurse.
~ camera("player")
~ crusherUnbarred = true

=== the_crusher
~ music("villain")
{ not crakeLeft:
  ~ camera("stone")
  A cracked stone has reached the end of the belt. Its label says TOP ROW.
  ~ emote("Mr Crake", "alert")
  ~ walk("Mr Crake", "player")
  ~ face("player", "Mr Crake")
  ~ camera("player")
  Mr Crake: Crake, Disposals. You keep drawing things back, so Miss Tace has asked me to remove the things that you draw them back with.
  Mr Crake: It is all perfectly in order. I have never in my life done anything that wasn't.
  ~ battle("Crake at the crusher")
  ~ walk("player", "desk")
  ~ walk("player", "north")
  ~ sound("switch")
  ~ crusherStopped = true
  ~ music("none")
  You pull the big red handle. All over Scarth, people stop shouting.
  Mr Crake: I shall report to Meridian that we were obstructed. By the Survey! When it was the Survey's own idea!
  ~ walk("Mr Crake", "mat")
  ~ crakeLeft = true
}
~ walk("Ashlar", "belt")
~ face("Ashlar", "north")
Ashlar: Cracked, but it'll stand.
~ face("Ashlar", "player")
~ face("player", "Ashlar")
Ashlar: The Survey's own idea, did he say? He has only seen a copy. I have carried the real one about for ten years.
~ music("sad")
The paper has been wet, and dried flat with great care. "To the mason. One trig stone, from the road east of Pippin, to be broken small. Do not ask."
You know the lettering. It does not lean at all. It is signed M. PELLOW, SURVEYOR.
+ [It's a forgery]
  Ashlar: She put it in my hand. She had river weed in her hair.
+ [What was east of Pippin?]
  Ashlar: I asked that. It says not to, but I asked. She said, "Nothing," and I found that she was right.
- Ashlar: Nobody had ever thought of breaking one. That is what she gave them.
Ashlar: I wouldn't do it. So she borrowed my barrow, and wheeled the thing away herself. What she did with it I don't know.
~ give("Maud's Order", 1)
Ashlar: You have it. I'm tired of the weight. Now take the other end of this, there's a boy wants his dinner.
~ fade("black")
~ sawMaudsOrder = true
~ masonAt = "stone"
~ go("scarth#street")
~ setTime("morning")
~ fade("in")
~ face("player", "north")
Ashlar: There. Don't lean on it, the mortar is wet. I only do the stone. The rest is pencil.
~ walk("Ashlar", "yard")
~ masonAt = ""
~ quest("stones", "row")

=== top_row_returns
~ camera("Gritt")
Gritt: ...have your EARS for... Chip? What's the matter with your face?
~ emote("Chip", "alert")
~ walk("Gritt", "steps")
~ face("Gritt", "Chip")
~ face("Chip", "Gritt")
~ camera("player")
Chip: I didn't miss you. I didn't miss you at all. I tried to, and I couldn't think who.
~ emote("Gritt", "heart")
Gritt: Well, you can do it now. Take your time. The dinner's ruined anyway.
~ face("Gritt", "player")
Gritt: Surveyor. I'm no good at thanks. Come to the gym, and I'll throw rocks at you.
~ fade("black")
~ grittHome = true
~ fade("in")
~ quest("stones", "gym")

=== gail_beaten
~ sound("unlock")
~ gymLadderDown = true
Setter Gail: Nobody lays the same floor twice. I've let the staff ladder down by the front door, if you want to see a nurse first.

=== gritt_beaten
Gritt: Ashlar says that you've had a paper off him, and not spoken since.
Gritt: I was out of my lad's head for one dinner time, and I'd break the hand that did it. But I would ask it why, first.
Gritt: Every field book gets copied to the Archive, in Meridian. Go east, over High Fell. Your girl with the Zorua went that way. She asked for the same shelf.
~ setTime("morning")
~ quest("stones", "badge")
~ quest("archive", "begun")
