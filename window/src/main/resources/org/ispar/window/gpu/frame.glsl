// What all shaders know of a frame. Renderer and Lighting write it, in this order.
const int MAX_LAMPS = 12;

layout(std140) uniform Frame {
    mat4 viewProjection;
    mat4 sunView;
    vec4 eye;        // w: seconds
    vec4 towardsSun; // w: 1 if there is a shadow map
    vec4 sun;
    vec4 ambient;    // w: how far ahead the open air begins
    vec4 groundAmbient;
    vec4 roomAmbient;
    vec4 fog;
    vec4 ranges;     // the fog's start and end; how many lamps are indoors, and outdoors
    vec4 lamps[4 * MAX_LAMPS]; // a place and reach, then a colour and intensity; those indoors first
};
