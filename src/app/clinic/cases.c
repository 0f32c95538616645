#include "app/clinic/cases.h"

#define DUCK "lesson=texels&diagram=off"
#define STUDS "lesson=bump&texture=studs&shape=wall&albedo=off&pitch=0"

const Choice case_choices[] = {
    [CASE_NONE] = {"off", "None", ""},
    [CASE_BLACK] = {"black-texture", "The texture is black",
                    "lesson=mipmaps&build=missing&levels=off&surface=square&pitch=45&distance=4"},
    [CASE_EARLY] = {"black-at-first", "Black on the first visit", DUCK "&loaded=off"},
    [CASE_UPSIDE_DOWN] = {"upside-down", "Upside down", DUCK "&texture=boat&flip=off"},
    [CASE_SHEARED] = {"sheared-rows", "The picture is sheared", DUCK "&alignment=4"},
    [CASE_SWAPPED] = {"wrong-colors", "The colours are wrong", DUCK "&order=bgr"},
    [CASE_SAME_TWICE] = {"same-texture-twice", "One picture in both places",
                         "lesson=units&diagram=off&badge_unit=0"},
    [CASE_SCRAMBLED] = {"scrambled-model", "A scrambled model",
                        "lesson=models&indices=position&edges=none"},
    [CASE_SEAM] = {"sphere-seam", "A seam down the globe",
                   "lesson=sphere&seam=shown&angles=off&lighting=off&yaw=259&pitch=5"
                   "&distance=3.4&pixel=2"},
    [CASE_AFFINE] = {"bent-lines", "Straight lines bend",
                     "lesson=uv&diagram=off&layout=square&texture=checker&interpolation=affine"
                     "&pitch=26&distance=3"},
    [CASE_SHIMMER] = {"shimmer", "The distance shimmers",
                      "lesson=filtering&filter=linear&pitch=12&distance=5"},
    [CASE_SMEAR] = {"smeared-ground", "The ground smears",
                    "lesson=anisotropy&ruler=off&texture=chessboard&pitch=5&distance=4.5"},
    [CASE_EDGE_LINE] = {"edge-line", "A line along the edge",
                        "lesson=wrap&diagram=off&texture=small-boat&range=unit"},
    [CASE_BLEEDING] = {"tile-borders", "Tiles with foreign borders", "lesson=atlas"},
    [CASE_FRINGES] =
        {"dark-fringes", "Dark fringes round a sprite",
         "lesson=blending&scene=sprites&backdrop=sky&alpha=straight&yaw=0&pitch=0&distance=2.6"},
    [CASE_DARK_MIPS] =
        {"dark-distance", "Darker in the distance",
         "lesson=mipmaps&levels=off&texture=checker&pitch=22&distance=14&average=gamma"},
    [CASE_SRGB_NORMALS] = {"skewed-lighting", "A flat wall is lit askew",
                           STUDS "&light=0.5,0.6&space=srgb"},
    [CASE_GREEN] = {"lit-from-below", "Studs look like dents", STUDS "&light=0,0.85&green=down"},
    [CASE_TANGENTS] = {"half-lit-wrongly", "Half the wall is lit wrongly",
                       STUDS "&light=0,0.85&mirror=on&handedness=ignored"},
    [CASE_MIRRORED_SKY] =
        {"mirrored-sky", "The skybox reads backwards",
         "lesson=environment&texture=compass&yaw=0&pitch=0&distance=9&axes=rotated"},
    [CASE_FOLIAGE] = {"vanishing-foliage", "Far trees lose their leaves",
                      "lesson=cutouts&mips=plain&threshold=0.85&pixel=2"},
    [CASE_END] = {},
};

const Case cases[] = {
    [CASE_BLACK] =
        {.cure = "build=box",
         .words = "blank dark invisible missing nothing",
         .symptom = "The square should be a chessboard. The image has loaded, GL reports no error, "
                    "and every redraw is black.",
         .hint = "Click the square. Do the coordinates look sane, and what does the lookup return?",
         .cause = "The filter needs mip levels that were never made",
         .sign = "make every lookup black in every frame, and only under a mipmap filter",
         .suspects = {CASE_EARLY, CASE_BLACK, CASE_DARK_MIPS, CASE_SHEARED},
         .reason = "GL's default minification filter reads mip levels. With only level 0 the "
                   "texture is incomplete, and gives opaque black with no error. Make the levels, "
                   "or set TEXTURE_MIN_FILTER to LINEAR with glTexParameteri.",
         .after = "glGenerateMipmap(GL_TEXTURE_2D);"},
    [CASE_EARLY] =
        {.cure = "loaded=on",
         .words = "blank async asynchronous onload missing nothing",
         .symptom = "This is the first frame of a web page that should show a duck. The filter is "
                    "NEAREST. After a reload, with the file in the cache, it sometimes works.",
         .hint = "Click the picture. Is there a texture to read?",
         .cause = "It was drawn before the image had loaded",
         .sign = "spoil only the frames that are drawn before the image arrives",
         .suspects = {CASE_BLACK, CASE_SHEARED, CASE_EARLY, CASE_SWAPPED},
         .reason = "Setting src only starts the download. The draw ran first, while the texture "
                   "held nothing of the picture. Upload and draw once the image is ready.",
         .after = "await image.decode();"},
    [CASE_UPSIDE_DOWN] =
        {.cure = "flip=on",
         .words = "flipped inverted mirrored vertically",
         .symptom = "The colours and shapes are right, but the sea is above the sky.",
         .hint = "Click near the top, then near the bottom. Which way does t grow?",
         .cause = "The image's top row was uploaded first",
         .sign = "turn the whole picture upside down, and do nothing else",
         .suspects = {CASE_UPSIDE_DOWN, CASE_SWAPPED, CASE_SHEARED, CASE_EDGE_LINE},
         .reason = "Image files start with the top row, and GL puts the first row at t = 0, which "
                   "these coordinates take to be the bottom. Flip once: on loading, or with 1 − t. "
                   "In WebGL, set UNPACK_FLIP_Y_WEBGL.",
         .after = "stbi_set_flip_vertically_on_load(1);"},
    [CASE_SHEARED] = {.cure = "alignment=1",
                      .words = "skewed slanted diagonal stripes stride garbled odd NPOT",
                      .symptom = "This should be a yellow duck, 11 texels wide, in RGB. A picture "
                                 "12 texels wide works.",
                      .hint = "Which row is still right? How many bytes does a row take?",
                      .cause = "GL expects rows padded to four bytes",
                      .sign = "start each row later than the last, slanting the picture",
                      .suspects = {CASE_SWAPPED, CASE_AFFINE, CASE_UPSIDE_DOWN, CASE_SHEARED},
                      .reason = "A row takes 33 bytes, but UNPACK_ALIGNMENT is 4 by default, so GL "
                                "steps 36. Each row starts three bytes further into the next one.",
                      .after = "glPixelStorei(GL_UNPACK_ALIGNMENT, 1);"},
    [CASE_SWAPPED] =
        {.cure = "order=rgb",
         .words = "BGR BGRA channels tint orange inverted",
         .symptom = "The picture came from a BMP file. Its shapes are right, but the duck should "
                    "be yellow and the water blue.",
         .hint = "Click the water, and compare its three numbers with those of a blue.",
         .cause = "The bytes are in the order B, G, R",
         .sign = "swap red with blue everywhere, and leave greys alone",
         .suspects = {CASE_DARK_MIPS, CASE_SWAPPED, CASE_SHEARED, CASE_SAME_TWICE},
         .reason = "BMP, TGA and OpenCV keep blue first, and GL was told that red is. Swap the "
                   "bytes before the upload. Desktop GL can be told GL_BGR instead; WebGL2 cannot.",
         .after = "for (p = bytes; p < end; p += 3) swap(&p[0], &p[2]);"},
    [CASE_SAME_TWICE] =
        {.cure = "badge_unit=1",
         .words = "second multiple multitexturing glActiveTexture glBindTexture",
         .symptom = "The badge on this box should show a boat. Both images have loaded, and both "
                    "textures are bound.",
         .hint = "Click the badge, and compare its two lookups.",
         .cause = "Two sampler uniforms name the same unit",
         .sign = "show one texture where another should be",
         .suspects = {CASE_EARLY, CASE_SCRAMBLED, CASE_SAME_TWICE, CASE_BLACK},
         .reason =
             "A sampler uniform holds a texture unit's number, and starts at 0. Nothing set the "
             "badge's, so both read unit 0. Give it the unit's number, not the texture's name.",
         .after = "glUniform1i(badge_location, 1);"},
    [CASE_SCRAMBLED] =
        {.cure = "indices=own",
         .words = "UV garbled jumbled distorted mesh indices",
         .symptom = "This penguin looks right in a modelling program. With a home-made OBJ loader "
                    "its shape is right, but its skin is in shreds.",
         .hint = "Click two neighbouring faces. Are their coordinates neighbours?",
         .cause = "Coordinates were fetched by the position's index",
         .sign = "give each face some unrelated part of the picture",
         .suspects = {CASE_UPSIDE_DOWN, CASE_SCRAMBLED, CASE_AFFINE, CASE_SHEARED},
         .reason =
             "In f 7/12/3, the position, coordinate and normal each have an index of their own. GL "
             "has one index for all three, so make a vertex for each different triple.",
         .before = "vertex.st = coordinates[corner.v - 1];",
         .after = "vertex.st = coordinates[corner.vt - 1];"},
    [CASE_SEAM] =
        {.cure = "seam=cured",
         .words = "UV Earth sphere stripe zigzag meridian",
         .symptom = "A thin broken line runs from pole to pole. It is as thin from near as from "
                    "far, and the map's two edges match.",
         .hint = "Click the line, then beside it, and compare λ.",
         .cause = "s jumps from 1 to 0, so its derivative is huge",
         .sign = "draw a line two pixels wide in the texture's average colour",
         .suspects = {CASE_EDGE_LINE, CASE_FRINGES, CASE_SHIMMER, CASE_SEAM},
         .reason = "Where atan wraps round, neighbouring pixels differ by a whole turn in s, so "
                   "the GPU picks the smallest mip level. Take whole turns out of the derivatives.",
         .before = "k_m = texture(picture, st);",
         .after = "k_m = textureGrad(picture, st, dFdx(st) - round(dFdx(st)), dFdy(st) - "
                  "round(dFdy(st)));"},
    [CASE_AFFINE] =
        {.cure = "interpolation=perspective",
         .words = "affine warped distorted wobble skewed crooked perspective",
         .symptom =
             "This is a flat square with a straight grid on it. The lines kink along one diagonal.",
         .hint = "Drag until you see it from straight above. Is the kink still there?",
         .cause = "Coordinates are interpolated without regard to depth",
         .sign = "bend straight lines where triangles meet, and only on a tilted surface",
         .suspects = {CASE_AFFINE, CASE_SHEARED, CASE_SMEAR, CASE_SCRAMBLED},
         .reason =
             "s and t are not linear on the screen; s/w, t/w and 1/w are. GL corrects for that, "
             "unless you divide by w yourself, ask for noperspective or write your own rasteriser.",
         .before = "gl_Position = clip / clip.w;",
         .after = "gl_Position = clip;"},
    [CASE_SHIMMER] =
        {.cure = "min=linear-mipmap-linear",
         .words = "aliasing moiré flicker noise grainy sparkle jagged pixelated",
         .symptom = "Near squares are fine. Far ones break into false patterns, which crawl when "
                    "the camera moves.",
         .hint = "Click far away. How many texels does the pixel cover, and how many were read?",
         .cause = "The minification filter uses no mip levels",
         .sign = "make distant detail sparkle, and leave near detail alone",
         .suspects = {CASE_SMEAR, CASE_AFFINE, CASE_SHIMMER, CASE_DARK_MIPS},
         .reason = "LINEAR reads four texels however many fall in the pixel, so the answer depends "
                   "on which four. Mip levels hold the averages ready. They must exist: see "
                   "glGenerateMipmap.",
         .before = "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);",
         .after =
             "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);"},
    [CASE_SMEAR] =
        {.cure = "anisotropy=16",
         .words = "blurry fuzzy muddy floor oblique grazing anisotropy",
         .symptom =
             "The ground blurs a short way off. From the same distance overhead it is sharp.",
         .hint = "Click the blur, and look at the shape of the pixel's footprint.",
         .cause = "One mip level stands in for a long, thin footprint",
         .sign = "blur a surface seen at a grazing angle, and keep its brightness",
         .suspects = {CASE_SHIMMER, CASE_SMEAR, CASE_AFFINE, CASE_DARK_MIPS},
         .reason = "The footprint's long side picks the level, which blurs the short side as much. "
                   "Anisotropic filtering takes several samples along it from a finer level.",
         .after = "glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 16.0f);"},
    [CASE_EDGE_LINE] =
        {.cure = "wrap_s=clamp&wrap_t=clamp",
         .words = "seam border bleeding stripe",
         .symptom = "The bottom edge has a pale line, and the top a dark one. Neither is in the "
                    "image, and the coordinates run from 0 to 1 exactly.",
         .hint = "Click the pale line. Which rows were read?",
         .cause = "The wrap mode is REPEAT on a picture that does not tile",
         .sign = "blend half a texel of the texture's opposite edge into its own edge",
         .suspects = {CASE_FRINGES, CASE_SEAM, CASE_SHEARED, CASE_EDGE_LINE},
         .reason = "Within half a texel of the edge, LINEAR needs a texel from beyond it. REPEAT, "
                   "the default, takes that from the opposite side. Clamp both s and t.",
         .after = "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);\n"
                  "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);"},
    [CASE_BLEEDING] = {.cure = "storage=array",
                       .words = "seam bleeding lines gaps sprite sheet tilemap UV",
                       .symptom = "All of these tiles come from one texture. Each has a border in "
                                  "a colour that is not its own, and it is worse far away.",
                       .hint = "Click a border. Where do the texels that were read lie?",
                       .cause = "Filtering reaches into the next picture of an atlas",
                       .sign = "edge each tile of an atlas with its neighbour's colours",
                       .suspects = {CASE_EDGE_LINE, CASE_BLEEDING, CASE_FRINGES, CASE_SAME_TWICE},
                       .reason = "The sampler knows the atlas's edges, but not a tile's, and each "
                                 "mip level reaches twice as far. Padding only puts that off. In a "
                                 "texture array every tile has its own edges and levels.",
                       .before = "color = texture(atlas, corner + st * tile_size);",
                       .after = "color = texture(tiles, vec3(st, layer));"},
    [CASE_FRINGES] =
        {.cure = "alpha=premultiplied",
         .words = "halo border edge PNG transparency",
         .symptom = "Each daisy has a grey outline that is not in the image. With NEAREST it goes.",
         .hint = "Click the outline. What colour are the transparent texels that were read?",
         .cause = "Straight alpha was filtered",
         .sign = "mix the hidden colour of transparent texels into a sprite's outline",
         .suspects = {CASE_FRINGES, CASE_DARK_MIPS, CASE_EDGE_LINE, CASE_FOLIAGE},
         .reason = "The filter weighs the black of transparent texels like any other colour. "
                   "Multiply colour by alpha before the upload, so that they count for nothing, "
                   "and then do not multiply again when blending.",
         .before = "glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);",
         .after = "texel.rgb *= texel.a; // On loading.\n"
                  "glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);"},
    [CASE_DARK_MIPS] =
        {.cure = "average=light",
         .words = "gamma dim brightness mipmaps",
         .symptom = "There is no fog and no lighting, and the floor is the same everywhere. Yet it "
                    "turns a darker grey towards the horizon.",
         .hint =
             "Click near the horizon. Half black and half white should give 0.5 in linear light.",
         .cause = "Mip levels were averaged as sRGB codes",
         .sign = "dim fine, contrasting detail as it recedes, and leave level 0 alone",
         .suspects = {CASE_BLACK, CASE_SMEAR, CASE_DARK_MIPS, CASE_SHIMMER},
         .reason = "The mean of codes 0 and 255 is 128, which is 22% of the light. Half the light "
                   "is code 188. Decode before averaging; an SRGB8_ALPHA8 texture tells "
                   "glGenerateMipmap to.",
         .before = "mean = (a + b + c + d) / 4;",
         .after = "mean = encode((decode(a) + decode(b) + decode(c) + decode(d)) / 4);"},
    [CASE_SRGB_NORMALS] =
        {.cure = "space=linear",
         .words = "gamma bump shading lighting",
         .symptom = "The light is in front, above and to the right. Even the flat parts of the "
                    "wall are dark, as though they faced down and left.",
         .hint = "Click a flat part. Its texel should read 0.5, 0.5, 1.",
         .cause = "The normal map is read as sRGB",
         .sign = "tilt every normal the same way, even on flat parts",
         .suspects = {CASE_GREEN, CASE_TANGENTS, CASE_DARK_MIPS, CASE_SRGB_NORMALS},
         .reason = "An sRGB format decodes the byte 128 to 0.22, so 2c − 1 gives −0.57 where it "
                   "should give 0. Only colours belong in sRGB formats.",
         .before = "glTexStorage2D(GL_TEXTURE_2D, levels, GL_SRGB8_ALPHA8, w, h);",
         .after = "glTexStorage2D(GL_TEXTURE_2D, levels, GL_RGBA8, w, h);"},
    [CASE_GREEN] =
        {.cure = "green=up",
         .words = "flipped inverted inside out bump normal map lighting",
         .symptom = "The light is above, yet every raised stud is bright underneath. With the "
                    "light at one side they look right.",
         .hint = "Click a stud's upper slope. Which way does its normal point?",
         .cause = "The shader and the map disagree on which way green points",
         .sign = "swap up with down in all of the relief, and leave flat parts alone",
         .suspects = {CASE_SRGB_NORMALS, CASE_GREEN, CASE_TANGENTS, CASE_SWAPPED},
         .reason =
             "Maps made for OpenGL and glTF have green up, and those for DirectX have it down. "
             "This map has it up, and the shader flips it. Negate y only for the other kind.",
         .before = "n = (2.0 * texel - 1.0) * vec3(1.0, -1.0, 1.0);",
         .after = "n = 2.0 * texel - 1.0;"},
    [CASE_TANGENTS] = {.cure = "handedness=kept",
                       .words = "flipped inverted seam UV TBN bitangent bump normal map lighting",
                       .symptom = "Both halves of the wall use the same texels. The light is "
                                  "above, but on one half the studs are lit from below.",
                       .hint = "Click on each half, and see which way s runs.",
                       .cause = "The tangent's handedness is ignored",
                       .sign = "invert the relief only where the coordinates are mirrored",
                       .suspects = {CASE_GREEN, CASE_SRGB_NORMALS, CASE_TANGENTS, CASE_SEAM},
                       .reason =
                           "Where the coordinates are mirrored, T turns round but B must not. N × "
                           "T turns round with it, so store a sign in the tangent's w.",
                       .before = "vec3 b = cross(n, tangent.xyz);",
                       .after = "vec3 b = cross(n, tangent.xyz) * tangent.w;"},
    [CASE_MIRRORED_SKY] =
        {.cure = "axes=swapped",
         .words = "flipped reversed mirrored cubemap environment reflection",
         .symptom =
             "The six faces meet perfectly and up is up, but the writing on the sky is backwards.",
         .hint = "Click the sky, then a little to the right. Which way does s run on the face?",
         .cause = "A cube map is read with right-handed directions",
         .sign = "mirror the surroundings from left to right",
         .suspects = {CASE_MIRRORED_SKY, CASE_UPSIDE_DOWN, CASE_TANGENTS, CASE_EDGE_LINE},
         .reason = "Seen from inside, GL's faces are laid out for a left-handed frame. Turning a "
                   "right-handed direction keeps it right-handed. Swap two axes, or negate one, "
                   "but do not do both.",
         .before = "color = texture(sky, vec3(-d.x, d.z, d.y));",
         .after = "color = texture(sky, vec3(d.x, d.z, d.y));"},
    [CASE_FOLIAGE] =
        {.cure = "mips=preserved",
         .words = "foliage grass fence hair vanish disappear fade discard mipmaps transparency",
         .symptom = "Every tree is the same picture, cut out by an alpha test. The "
                    "near ones are in leaf, and the far ones nearly bare.",
         .hint = "Zoom in on a bare tree. Then click what is left of a far one, and "
                 "read its level and alpha.",
         .cause = "Averaged alpha falls below the test's threshold",
         .sign = "thin a cutout as it recedes, and leave near ones whole",
         .suspects = {CASE_FRINGES, CASE_SHIMMER, CASE_DARK_MIPS, CASE_FOLIAGE},
         .reason = "Coarse levels average leaves with gaps, so fewer texels pass. Scale "
                   "each level's alpha until as large a share passes as at level 0.",
         .before = "texel.a = mean.a;",
         .after = "texel.a = min(mean.a * coverage_scale[level], 1.0f);"},
};
