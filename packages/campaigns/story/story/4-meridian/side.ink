VAR zubatBook = 0
VAR duchessSlipped = false
VAR contestWon = false
VAR otherDogFound = false

=== miss_quire
{
  - done("overdue"):
    Miss Quire: Volume Two went out this morning. Nobody took it. It just went, at about the height of a lady.
  - stage("overdue") == "read":
    Miss Quire: Sixty years, at a penny a day! That comes to... Where did you say that she was?
    Miss Quire: Then it never left the building. There is no fine. I have been looking forward to that fine since I was a girl.
    Miss Quire: She has left her bookmark in it. Take it away, it's cold.
    ~ give("Reaper Cloth", 1)
    ~ quest("overdue", "returned")
  - else:
    Miss Quire: While you are up there. A Miss Amory has had THE VICAR'S SECRET for sixty years, and does not answer my postcards.
    Miss Quire: She liked the reading room, but we have mislaid that. It was behind Z, and Z won't roll. Its one book has been put back wrongly, somewhere in this hall.
    ~ quest("overdue", "asked")
}

=== shelf_n
{ zubatBook == 0:
  NETS. NEWTS. NOUGAT. On top of them, lying on its side, is one that seems to begin with N until you tilt your head.
  ZUBAT, A DEFENCE. It is very thin. You take it along.
  ~ zubatBook = 1
- else:
  NETS. NEWTS. NOUGAT.
}

=== miss_amory
A Duskull in spectacles hangs over an open book. It has one page to go. It reaches for the corner, and its hand goes through.
Miss Amory: I only shut my eyes for a moment, dear, just as they were all called into the library. It is the curate, isn't it? Don't tell me.
+ [Turn the page for her]
+ [Leave her to wonder]
  Miss Amory: No, quite right. I have had some lovely theories.
  -> END
- ~ music("none")
The page says: CONTINUED IN VOLUME TWO.
~ emote("me", "alert")
~ wait(1)
Miss Amory: I had been rather afraid that I would have to pass on, after this.
~ emote("me", "heart")
Miss Amory: How many volumes? NINETEEN? Take this one back for me, there's a lamb. And oil that shelf.
~ sound("wind")
~ quest("overdue", "read")

=== contest_judged
{
  - contestWon:
    Judge: A new name on the cup! The engraver will have to be woken.
  - done("champion"):
    Judge: Bad luck. Try for a big one, and try not to dent it.
  - stage("champion") == "":
    Judge: Major Instar and Duchess, for the thirty-first year. Between ourselves, a Scyther lives for about twelve.
    Judge: I can't go peering at a man's bug. You might.
    ~ quest("champion", "asked")
  - else:
    Judge: A hundred and twenty again. Not a point more or less, in all that time.
}

=== duchess
{ stage("champion") == "":
  A magnificent Scyther, standing perfectly still.
  -> END
}
The blades are perfect. So are the wings, and the old nick in the left one. The eyes are two small dots, and under them is a hopeful smile.
+ [Tickle it]
  ~ emote("me", "heart")
  ~ duchessSlipped = true
  It giggles, and goes runny at the knees, and then everywhere.
  ~ duchessSlipped = false
  It pulls itself together, and looks to see whether the Major noticed.
  ~ quest("champion", "seen")
+ [Leave it be]

=== major_instar
{
  - done("champion"):
    Major Instar: I enter a Combee now. Came last. Blob sat on my knee throughout, being a Ditto. Rather good at it.
    -> END
  - stage("champion") != "seen":
    Major Instar: Duchess and I have never been beaten. Have a word with the judge, if you would care to be second.
    -> END
}
~ music("sad")
Major Instar: Ah. The eyes, was it? He never could do eyes.
Major Instar: She won it once, fairly, and died that winter. I came the next year to watch. And Blob here saw my face, and did her.
Major Instar: I don't want the cup. But he will only do it for the contest, you see. It's the one afternoon that I get.
+ [I won't tell anybody]
  Major Instar: Decent of you. But you know, and so I have noticed.
+ [Have you asked Blob?]
  Major Instar: Asked him? He's a... No. No, I haven't.
- ~ face("me", "Duchess")
Major Instar: Thirty years, holding his arms up like that. At ease, old man.
~ quest("champion", "retired")
Major Instar: I bought this for her, and she never grew into it. Find a Scyther that will.
~ give("Metal Coat", 1)

=== lookout_crag
The top is worn smooth in one place. From there you would see the whole of the mist, and a long way off, in the middle of it, nothing.

=== the_tuba
You blow into the tuba. Oom.
~ wait(1)
~ emote("player", "question")
From somewhere in the shrubbery, shyly: pah.

=== the_other_dog
A grey-muzzled Growlithe sits with one ear turned up toward the shaft. It has the look of somebody who has had a very good answer ready since the spring.
+ [Bark]
+ [Say that Button isn't coming]
- It listens to the end. Then it shakes itself, walks past you, and climbs the rungs as if it always could have.
~ otherDogFound = true

=== tolley_and_the_other_dog
Mr Tolley: There WAS another dog. Fourteen years I told her that it was an echo.
Mr Tolley: He's not Button, and I'm not who he wanted either. But the lead fits.
