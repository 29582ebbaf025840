VAR witsFound = 0
VAR boatReturned = false

=== keeper
{
  - done("wits"):
    { boatReturned:
      Keeper Ansel: Some nights it's very bad. But I know which way to point the lamp.
    - else:
      Keeper Ansel: I sleep like a baby. I do wonder about the other oilskins.
    }
  - witsFound == 3:
    -> choice
  - stage("wits") == "asked":
    Keeper Ansel: Little gold things, out on the Saltings. They shy off, so back them against the water. You have {witsFound} of the three.
  - else:
    Keeper Ansel: I bought a jar, to forget one thing. Then I sneezed, and three things came out and blew away over the Saltings.
    Keeper Ansel: Now I can't light the lamp, and there are boats out. Would you go after them? I would, but I'm not sure how I got up here.
    ~ quest("wits", "asked")
}
-> END

= choice
You give him back the stairs, and the matches. The third is still warm in your pocket.
Keeper Ansel: That will be the one I paid to lose. You have seen it, and I haven't. Do I want it?
+ [Give it back]
  ~ boatReturned = true
  ~ music("sad")
  Keeper Ansel: Oh. Davy. Oh, my boy.
  Keeper Ansel: That is why I took the job. So that it wouldn't be anybody else's.
+ [Let it go out of the window]
  It drifts out over the bar, and settles on the water.
  Keeper Ansel: Then I'll trust you. It looked a pretty one.
- ~ dress("lamp", "brazier-lit")
~ sound("chime")
Keeper Ansel: There she burns. This has been keeping the boats off the rocks for me, by sitting in the window. It has earned a walk.
~ givePokemon("Chinchou 17")
~ quest("wits", "lit")
-> END

=== memory_of_stairs
Ninety-one steps, and the fortieth is loose. Your knees ache with somebody else's years.
~ witsFound++

=== memory_of_matches
The matches are in the tin marked TEA. The tea is in the tin marked MATCHES. It seemed funny at the time.
~ witsFound++

=== memory_of_the_boat
A boy in new oilskins waves from a small boat. It is getting dark, and there is no lighthouse yet.
~ witsFound++
