return {
  version = "1.5",
  luaversion = "5.1",
  tiledversion = "1.8.2",
  orientation = "orthogonal",
  renderorder = "right-down",
  width = 7,
  height = 5,
  tilewidth = 16,
  tileheight = 16,
  nextlayerid = 2,
  nextobjectid = 1,
  properties = {
    ["author"] = "Åsa",
    ["format"] = 1,
    ["title"] = "Åsa's Keep"
  },
  tilesets = {
    {
      name = "Three Doors rooms",
      firstgid = 1,
      filename = "../../../assets/tiled/rooms.tsx"
    },
    {
      name = "own",
      firstgid = 22,
      tilewidth = 16,
      tileheight = 16,
      spacing = 0,
      margin = 0,
      columns = 7,
      image = "../../../assets/tiled/rooms.png",
      imagewidth = 112,
      imageheight = 48,
      objectalignment = "unspecified",
      tileoffset = {
        x = 0,
        y = 0
      },
      grid = {
        orientation = "orthogonal",
        width = 16,
        height = 16
      },
      properties = {},
      wangsets = {},
      tilecount = 21,
      tiles = {
        {
          id = 0,
          type = "monster",
          properties = {
            ["contents"] = "goblin x2, skeleton"
          }
        },
        {
          id = 1,
          type = "empty",
          properties = {
            ["contents"] = "rope,\nhealth drink",
            ["name"] = "Pantry"
          }
        }
      }
    }
  },
  layers = {
    {
      type = "tilelayer",
      x = 0,
      y = 0,
      width = 7,
      height = 5,
      id = 1,
      name = "Floor",
      visible = true,
      opacity = 1,
      offsetx = 0,
      offsety = 0,
      parallaxx = 1,
      parallaxy = 1,
      properties = {},
      encoding = "lua",
      data = {
        0, 0, 0, 0, 0, 0, 0,
        0, 2, 2, 2, 2, 13, 0,
        0, 13, 2, 13, 2, 2, 0,
        0, 2, 2, 2, 2, 2, 0,
        0, 0, 0, 0, 2, 13, 0
      }
    }
  }
}
