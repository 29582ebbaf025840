=== arrival
They say that a bell hangs at the bottom of these ruins, and that nobody has rung it for a hundred years.
~ quest("bell", "begun")

=== bell
{ done("bell"): The bell is still humming. -> END }
A rope as thick as your arm hangs from the bell.
+ [Pull it]
  ~ peal(3)
  ~ quest("bell", "rung")
  ~ theEnd()
+ [Leave it]
- -> END
