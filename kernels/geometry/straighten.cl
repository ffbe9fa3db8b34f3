// @name Straighten
// @menu Geometry
// @help Levels a tilted picture, and crops its empty corners.
// @keywords horizon, level, tilt, deskew

// @step rotate -p angle=$angle -p trim=true
// @arg angle @slider -45 45 @default 0
