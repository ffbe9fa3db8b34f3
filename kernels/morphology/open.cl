// @name Open
// @menu Morphology
// @help Removes bright details smaller than the square.

// @step erode -p radius=$radius
// @step dilate -p radius=$radius
