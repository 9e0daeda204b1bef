name: Deeper Blue
uuid: a2d1ba07-b173-45ac-a04e-01e231326515
source: Retold from South Central USA 2001
license: permission
rights_owner: The fewest authors
