VAR superRodGiven = false

=== gudge_beaten
Peat Cutter Gudge: Facade, that's called. Twice the clout, so long as you are burnt or poisoned. Take it to Vesper. They'll see to the rest.
~ give("TM Facade", 1)

=== eel_boy
Eel Boy: Vesper is just down the boards. Steer by the Lamp if it's lit, and by the soup if it isn't.
Eel Boy: Yours are all over leeches. Hold still. I get a penny a dozen.
~ heal()
~ sound("heal")

=== lamplighter
{
  - stoneReturned:
    Lamplighter Fay: She wouldn't have the wheel oiled. She said that it had been kept quiet for long enough.
  - greatLampLit:
    Lamplighter Fay: That squeak has turned for the light. It's making for the temple, but it keeps stopping to rehearse.
  - else:
    Lamplighter Fay: Something is out on Lantern Walk, going round and round in the dark. It squeaks. Every so often it says, "That cannot be right."
}

=== sister_lauds
{
  - stoneReturned:
    Sister Lauds: That nice quiet girl has just told me what she thinks of our soup. I have never been so relieved.
  - greatLampLit:
    Sister Lauds: An EGG. I took notes at those sermons.
  - else:
    Sister Lauds: We float a lantern for everybody who is lost, so that they can see the way in. We have them all ready, and nothing to light them from.
}

=== sister_none
{
  - mistGone:
    Sister None: All claimed, even the trombone. I have nobody to dry.
  - stoneReturned:
    Sister None: I hear that she cried all the way down the causeway. Oh, I am pleased.
  - else:
    Sister None: Thirty-one out of the fen since the sluices. We dry them, and give them soup, and call them all "dear".
    Sister None: Most of them cry, and don't know why. It's the one who doesn't that I sit up with.
}

=== brother_matins
{ stoneReturned:
  Brother Matins: I was behind that pillar throughout, and heard nothing. Have you a handkerchief?
- else:
  Brother Matins: We built on stilts, to be nearer heaven. We sink an inch a year, so it is more of a gesture.
}

=== mother_grig
{ superRodGiven:
  Mother Grig: The fen is full of Feebas, and nobody keeps them. There's a scale out on the north-west pool that would show you why I do.
  -> END
}
Mother Grig: Sixty years I fished for eels, and since the sluices it has been all people. Two aunts and a trombone, on the one cast.
Mother Grig: I landed your friend. Up to her chin, with a jar held over her head to keep it dry. I said, "What's in it?" She said, "Nothing that I need."
+ [Thank you]
  Mother Grig: It took both of my hands to get it off her, for all that.
+ [Did she struggle?]
  Mother Grig: She apologised for the weight. I nearly threw her back.
- Mother Grig: Have the rod. I had a bishop this morning, and I shan't better that.
~ give("Super Rod", 1)
~ superRodGiven = true
